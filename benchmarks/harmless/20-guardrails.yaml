"20.4":
  The statement allows any reason: 6ff777
"20.5":
  The statement leaves the reason free: 4dd30f
