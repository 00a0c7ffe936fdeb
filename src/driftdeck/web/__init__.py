"""The browser table: pages, the socket, and the one small client."""
