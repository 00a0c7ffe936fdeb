"""A pack on a real table: its pieces, sheets to print them on, and files for Tabletop Simulator."""
