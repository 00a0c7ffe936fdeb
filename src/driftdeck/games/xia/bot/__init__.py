"""How the bots play Xia, and the advice that the browser shares with them."""
