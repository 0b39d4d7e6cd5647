"06.2":
  The loop breaks at max_steps, before the longer range matters: 3a225c
  The statement asks for no status on a tool result: 2c92fb
  The statement leaves the wording of errors free: ad9862
"06.3":
  The statement sets no step limit: 1fa6a5 485444
"06.4":
  The statement sets no step limit: 3d10a7 9b7bd5 ae0e3b 39713d
  An agent streams updates by default: 896159 f9d8e7
"06.5":
  The statement leaves the wording of the tool result and the system message free: 32b718 26e0f7
  The statement sets no step limit: 119379 3a36f9 5644c7 0513f1
