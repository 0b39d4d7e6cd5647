"00.2":
  The statement leaves the wording of errors free: 25a941
