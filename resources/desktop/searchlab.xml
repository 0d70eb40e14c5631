<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-searchlab">
    <comment>Search Lab lesson</comment>
    <sub-class-of type="application/json"/>
    <icon name="searchlab"/>
    <glob pattern="*.searchlab"/>
  </mime-type>
</mime-info>
