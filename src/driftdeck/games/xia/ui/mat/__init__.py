"""The ships' mats and the starport screen."""
