"11.1":
  The node gets the same name from its function: c10538
  The list of destinations matters only for the drawing: a38870 1c9a96 714fe0 b5b87b
  A run ends at a node that has no edge: c6b60e 231b14
"11.2":
  The node gets the same name from its function: f08484 eb7b68
  The list of destinations matters only for the drawing: 3337c5 686b2c 94b32a dd6dc1
  A run ends at a node that has no edge: 62cdce
"11.3":
  The node gets the same name from its function: c28d21 eb886f
  The list of destinations matters only for the drawing: e9e467 4cafa0
  A run ends at a node that has no edge: a04bfe
"11.4":
  A graph does not enforce which keys of its state are required: e48c88
  The node gets the same name from its function: bb856b a50b55
  The list of destinations matters only for the drawing: e91d14 4b2dad
  A run ends at a node that has no edge: 5828d4
"11.5":
  The node gets the same name from its function: 11df07
  A node that returns None updates nothing, like an empty dict: b1df85
  The list of destinations matters only for the drawing: e7d020 855868 8ac6c9 c2e622
  A run ends at a node that has no edge: e809ed
