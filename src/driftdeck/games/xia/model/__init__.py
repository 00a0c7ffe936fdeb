"""The pieces of Xia, and the position that they make up."""
