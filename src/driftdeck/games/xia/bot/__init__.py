"""How the bots play Xia, and the advice that the table shares with them."""
