"09.1":
  The statement leaves the server's name free: 23bcec 8cdc9e
"09.4":
  The statement sets no recursion limit: 7cc75f d3fa5f 174a8d da5924
