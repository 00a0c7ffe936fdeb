"""The rules of Xia, a module for each system. `flow` joins them."""
