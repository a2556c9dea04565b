<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/shashki/engine">
    <file>book.tsv</file>
    <file>network.bin</file>
  </gresource>
</gresources>
