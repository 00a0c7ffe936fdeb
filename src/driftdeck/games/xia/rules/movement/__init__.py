"""Movement, exploring, borders and gates (XIA-4 to XIA-7)."""
