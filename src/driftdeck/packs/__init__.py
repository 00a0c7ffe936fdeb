"""Content as data: reads, checks and writes packs, as folders, zipped folders and workbooks."""
