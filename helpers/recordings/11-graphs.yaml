version: 1
entries:
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Look rules up; never guess. Be brief.
    - role: user
      content: My hotel cost 900 yuan for two nights. What do I get?
    tools: &id001
    - name: read_policy
      description: Read the company's rule on one topic.
      parameters:
        properties:
          topic:
            enum:
            - hotels
            - receipts
            type: string
        required:
        - topic
        type: object
  reply:
    tool_calls:
    - id: call_1153f7_1
      name: read_policy
      args:
        topic: hotels
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Look rules up; never guess. Be brief.
    - role: user
      content: My hotel cost 900 yuan for two nights. What do I get?
    - role: assistant
      content: ''
      tool_calls:
      - id: call_1153f7_1
        name: read_policy
        args:
          topic: hotels
    - role: tool
      content: Hotels are repaid up to 400 yuan a night.
      tool_call_id: call_1153f7_1
    tools: *id001
  reply:
    text: 'You get 800 yuan: hotels are repaid up to 400 yuan a night, so the other 100 yuan is not covered.'
  origin: authored
- request:
    messages:
    - role: system
      content: Write a staff notice of at most two sentences. Reply with the notice only.
    - role: user
      content: Remind staff to claim their hotel bills.
  reply:
    text: Please remember to claim your hotel bills from recent business trips. Hand in your receipts
      as soon as you can.
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        Approve this notice only if it states both rules.
        Hotels are repaid up to 400 yuan a night.
        Receipts must be handed in within 30 days.
    - role: user
      content: Please remember to claim your hotel bills from recent business trips. Hand in your receipts
        as soon as you can.
    tools: &id002
    - name: Review
      description: A verdict on a draft notice.
      parameters:
        properties:
          feedback:
            description: What must change, or why nothing need change
            type: string
          approved:
            type: boolean
        required:
        - feedback
        - approved
        type: object
    tool_choice:
      type: function
      function:
        name: Review
  reply:
    tool_calls:
    - id: call_3a4918_1
      name: Review
      args:
        feedback: Neither rule is stated. Give the limit of 400 yuan a night and the 30-day deadline for
          receipts.
        approved: false
  origin: authored
- request:
    messages:
    - role: system
      content: Write a staff notice of at most two sentences. Reply with the notice only.
    - role: user
      content: Remind staff to claim their hotel bills.
    - role: assistant
      content: Please remember to claim your hotel bills from recent business trips. Hand in your receipts
        as soon as you can.
    - role: user
      content: Neither rule is stated. Give the limit of 400 yuan a night and the 30-day deadline for
        receipts.
  reply:
    text: Please claim your hotel bills, which are repaid up to 400 yuan a night. Hand in your receipts
      within 30 days.
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        Approve this notice only if it states both rules.
        Hotels are repaid up to 400 yuan a night.
        Receipts must be handed in within 30 days.
    - role: user
      content: Please claim your hotel bills, which are repaid up to 400 yuan a night. Hand in your receipts
        within 30 days.
    tools: *id002
    tool_choice:
      type: function
      function:
        name: Review
  reply:
    tool_calls:
    - id: call_cefe3d_1
      name: Review
      args:
        feedback: Both rules are stated correctly.
        approved: true
  origin: authored
