"08.2":
  The statement allows any service name: cf2f1c
"08.4":
  The statement leaves free what stands between the messages: 5be452
"08.5":
  The statement sets no recursion limit: 931032 8e4603 64f5f0 7210bc
