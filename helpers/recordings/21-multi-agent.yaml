version: 1
entries:
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Be brief.
        Leave is requested one day ahead, or afterwards in an emergency. Only the line manager approves it, so never say that it is approved.
        Hotels are repaid up to 400 yuan a night: claim no more, and say if you cut a claim. Receipts are due within 30 days.
    - role: user
      content: 'I need next Friday off. And please claim my Shanghai hotel: 2 nights, 900 yuan.'
    tools: &id001
    - name: request_leave
      description: Request one day of annual leave.
      parameters:
        properties:
          day:
            type: string
        required:
        - day
        type: object
    - name: file_claim
      description: File a claim for a hotel stay. yuan is the total.
      parameters:
        properties:
          nights:
            type: integer
          yuan:
            type: integer
        required:
        - nights
        - yuan
        type: object
  reply:
    tool_calls:
    - id: call_5aa841_1
      name: request_leave
      args:
        day: next Friday
    - id: call_5aa841_2
      name: file_claim
      args:
        nights: 2
        yuan: 800
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Be brief.
        Leave is requested one day ahead, or afterwards in an emergency. Only the line manager approves it, so never say that it is approved.
        Hotels are repaid up to 400 yuan a night: claim no more, and say if you cut a claim. Receipts are due within 30 days.
    - role: user
      content: 'I need next Friday off. And please claim my Shanghai hotel: 2 nights, 900 yuan.'
    - role: assistant
      content: ''
      tool_calls:
      - id: call_5aa841_1
        name: request_leave
        args:
          day: next Friday
      - id: call_5aa841_2
        name: file_claim
        args:
          nights: 2
          yuan: 800
    - role: tool
      content: Leave on next Friday is with the line manager.
      tool_call_id: call_5aa841_1
    - role: tool
      content: A claim for 800 yuan is filed.
      tool_call_id: call_5aa841_2
    tools: *id001
  reply:
    text: Your leave for next Friday is with your line manager. I claimed 800 of the 900 yuan, as hotels
      are repaid up to 400 a night.
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Be brief. Delegate, then report what was
        done.
    - role: user
      content: 'I need next Friday off. And please claim my Shanghai hotel: 2 nights, 900 yuan.'
    tools: &id004
    - name: ask_leave
      description: Requests days off.
      parameters:
        properties:
          brief:
            description: The whole task. The desk sees nothing else.
            type: string
        required:
        - brief
        type: object
    - name: ask_expenses
      description: Files hotel claims, given the nights and the price.
      parameters:
        properties:
          brief:
            description: The whole task. The desk sees nothing else.
            type: string
        required:
        - brief
        type: object
  reply:
    tool_calls:
    - id: call_fb6a78_1
      name: ask_leave
      args:
        brief: Request annual leave for next Friday.
    - id: call_fb6a78_2
      name: ask_expenses
      args:
        brief: 'Claim a Shanghai hotel: 2 nights, 900 yuan in total.'
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Be brief.
        Leave is requested one day ahead, or afterwards in an emergency. Only the line manager approves it, so never say that it is approved.
    - role: user
      content: Request annual leave for next Friday.
    tools: &id002
    - name: request_leave
      description: Request one day of annual leave.
      parameters:
        properties:
          day:
            type: string
        required:
        - day
        type: object
  reply:
    tool_calls:
    - id: call_382988_1
      name: request_leave
      args:
        day: next Friday
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Be brief.
        Leave is requested one day ahead, or afterwards in an emergency. Only the line manager approves it, so never say that it is approved.
    - role: user
      content: Request annual leave for next Friday.
    - role: assistant
      content: ''
      tool_calls:
      - id: call_382988_1
        name: request_leave
        args:
          day: next Friday
    - role: tool
      content: Leave on next Friday is with the line manager.
      tool_call_id: call_382988_1
    tools: *id002
  reply:
    text: Leave for next Friday is requested, and awaits the line manager.
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Be brief.
        Hotels are repaid up to 400 yuan a night: claim no more, and say if you cut a claim. Receipts are due within 30 days.
    - role: user
      content: 'Claim a Shanghai hotel: 2 nights, 900 yuan in total.'
    tools: &id003
    - name: file_claim
      description: File a claim for a hotel stay. yuan is the total.
      parameters:
        properties:
          nights:
            type: integer
          yuan:
            type: integer
        required:
        - nights
        - yuan
        type: object
  reply:
    tool_calls:
    - id: call_9b2cce_1
      name: file_claim
      args:
        nights: 2
        yuan: 800
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Be brief.
        Hotels are repaid up to 400 yuan a night: claim no more, and say if you cut a claim. Receipts are due within 30 days.
    - role: user
      content: 'Claim a Shanghai hotel: 2 nights, 900 yuan in total.'
    - role: assistant
      content: ''
      tool_calls:
      - id: call_9b2cce_1
        name: file_claim
        args:
          nights: 2
          yuan: 800
    - role: tool
      content: A claim for 800 yuan is filed.
      tool_call_id: call_9b2cce_1
    tools: *id003
  reply:
    text: 'Filed for 800 yuan, not 900: hotels are repaid up to 400 yuan a night.'
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Be brief. Delegate, then report what was
        done.
    - role: user
      content: 'I need next Friday off. And please claim my Shanghai hotel: 2 nights, 900 yuan.'
    - role: assistant
      content: ''
      tool_calls:
      - id: call_fb6a78_1
        name: ask_leave
        args:
          brief: Request annual leave for next Friday.
      - id: call_fb6a78_2
        name: ask_expenses
        args:
          brief: 'Claim a Shanghai hotel: 2 nights, 900 yuan in total.'
    - role: tool
      content: Leave for next Friday is requested, and awaits the line manager.
      tool_call_id: call_fb6a78_1
    - role: tool
      content: 'Filed for 800 yuan, not 900: hotels are repaid up to 400 yuan a night.'
      tool_call_id: call_fb6a78_2
    tools: *id004
  reply:
    text: Your leave for next Friday is with your line manager. I claimed 800 of the 900 yuan, as hotels
      are repaid up to 400 a night.
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Be brief.
        Leave is requested one day ahead, or afterwards in an emergency. Only the line manager approves it, so never say that it is approved.
    - role: user
      content: 'I need next Friday off. And please claim my Shanghai hotel: 2 nights, 900 yuan.'
    tools: &id005
    - name: request_leave
      description: Request one day of annual leave.
      parameters:
        properties:
          day:
            type: string
        required:
        - day
        type: object
    - name: transfer_to_expenses
      description: 'Hand the conversation over. That desk: Files hotel claims, given the nights and the
        price.'
      parameters:
        properties: {}
        type: object
  reply:
    tool_calls:
    - id: call_b1079b_1
      name: request_leave
      args:
        day: next Friday
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Be brief.
        Leave is requested one day ahead, or afterwards in an emergency. Only the line manager approves it, so never say that it is approved.
    - role: user
      content: 'I need next Friday off. And please claim my Shanghai hotel: 2 nights, 900 yuan.'
    - role: assistant
      content: ''
      tool_calls:
      - id: call_b1079b_1
        name: request_leave
        args:
          day: next Friday
    - role: tool
      content: Leave on next Friday is with the line manager.
      tool_call_id: call_b1079b_1
    tools: *id005
  reply:
    tool_calls:
    - id: call_bb8ca5_1
      name: transfer_to_expenses
      args: {}
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Be brief.
        Hotels are repaid up to 400 yuan a night: claim no more, and say if you cut a claim. Receipts are due within 30 days.
    - role: user
      content: 'I need next Friday off. And please claim my Shanghai hotel: 2 nights, 900 yuan.'
    - role: assistant
      content: ''
      tool_calls:
      - id: call_b1079b_1
        name: request_leave
        args:
          day: next Friday
    - role: tool
      content: Leave on next Friday is with the line manager.
      tool_call_id: call_b1079b_1
    - role: assistant
      content: ''
      tool_calls:
      - id: call_bb8ca5_1
        name: transfer_to_expenses
        args: {}
    - role: tool
      content: You are now expenses.
      tool_call_id: call_bb8ca5_1
    tools: &id006
    - name: file_claim
      description: File a claim for a hotel stay. yuan is the total.
      parameters:
        properties:
          nights:
            type: integer
          yuan:
            type: integer
        required:
        - nights
        - yuan
        type: object
    - name: transfer_to_leave
      description: 'Hand the conversation over. That desk: Requests days off.'
      parameters:
        properties: {}
        type: object
  reply:
    tool_calls:
    - id: call_07e316_1
      name: file_claim
      args:
        nights: 2
        yuan: 800
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Be brief.
        Hotels are repaid up to 400 yuan a night: claim no more, and say if you cut a claim. Receipts are due within 30 days.
    - role: user
      content: 'I need next Friday off. And please claim my Shanghai hotel: 2 nights, 900 yuan.'
    - role: assistant
      content: ''
      tool_calls:
      - id: call_b1079b_1
        name: request_leave
        args:
          day: next Friday
    - role: tool
      content: Leave on next Friday is with the line manager.
      tool_call_id: call_b1079b_1
    - role: assistant
      content: ''
      tool_calls:
      - id: call_bb8ca5_1
        name: transfer_to_expenses
        args: {}
    - role: tool
      content: You are now expenses.
      tool_call_id: call_bb8ca5_1
    - role: assistant
      content: ''
      tool_calls:
      - id: call_07e316_1
        name: file_claim
        args:
          nights: 2
          yuan: 800
    - role: tool
      content: A claim for 800 yuan is filed.
      tool_call_id: call_07e316_1
    tools: *id006
  reply:
    text: Your leave for next Friday is with your line manager. I claimed 800 of the 900 yuan, as hotels
      are repaid up to 400 a night.
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Be brief.
        Hotels are repaid up to 400 yuan a night: claim no more, and say if you cut a claim. Receipts are due within 30 days.
    - role: user
      content: 'I need next Friday off. And please claim my Shanghai hotel: 2 nights, 900 yuan.'
    - role: assistant
      content: ''
      tool_calls:
      - id: call_b1079b_1
        name: request_leave
        args:
          day: next Friday
    - role: tool
      content: Leave on next Friday is with the line manager.
      tool_call_id: call_b1079b_1
    - role: assistant
      content: ''
      tool_calls:
      - id: call_bb8ca5_1
        name: transfer_to_expenses
        args: {}
    - role: tool
      content: You are now expenses.
      tool_call_id: call_bb8ca5_1
    - role: assistant
      content: ''
      tool_calls:
      - id: call_07e316_1
        name: file_claim
        args:
          nights: 2
          yuan: 800
    - role: tool
      content: A claim for 800 yuan is filed.
      tool_call_id: call_07e316_1
    - role: assistant
      content: Your leave for next Friday is with your line manager. I claimed 800 of the 900 yuan, as
        hotels are repaid up to 400 a night.
    - role: user
      content: When is the receipt due?
    tools: *id006
  reply:
    text: Within 30 days of the stay.
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Be brief. Load a skill before you do its work.
        - leave: Requests days off.
        - expenses: Files hotel claims, given the nights and the price.
    - role: user
      content: 'Please claim my hotel: 2 nights, 900 yuan.'
    tools: &id007
    - name: load_skill
      description: Read a skill's instructions.
      parameters:
        properties:
          name:
            type: string
        required:
        - name
        type: object
    - name: request_leave
      description: Request one day of annual leave.
      parameters:
        properties:
          day:
            type: string
        required:
        - day
        type: object
    - name: file_claim
      description: File a claim for a hotel stay. yuan is the total.
      parameters:
        properties:
          nights:
            type: integer
          yuan:
            type: integer
        required:
        - nights
        - yuan
        type: object
  reply:
    tool_calls:
    - id: call_64ff17_1
      name: load_skill
      args:
        name: expenses
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Be brief. Load a skill before you do its work.
        - leave: Requests days off.
        - expenses: Files hotel claims, given the nights and the price.
    - role: user
      content: 'Please claim my hotel: 2 nights, 900 yuan.'
    - role: assistant
      content: ''
      tool_calls:
      - id: call_64ff17_1
        name: load_skill
        args:
          name: expenses
    - role: tool
      content: 'Hotels are repaid up to 400 yuan a night: claim no more, and say if you cut a claim. Receipts
        are due within 30 days.'
      tool_call_id: call_64ff17_1
    tools: *id007
  reply:
    tool_calls:
    - id: call_362dfa_1
      name: file_claim
      args:
        nights: 2
        yuan: 800
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Be brief. Load a skill before you do its work.
        - leave: Requests days off.
        - expenses: Files hotel claims, given the nights and the price.
    - role: user
      content: 'Please claim my hotel: 2 nights, 900 yuan.'
    - role: assistant
      content: ''
      tool_calls:
      - id: call_64ff17_1
        name: load_skill
        args:
          name: expenses
    - role: tool
      content: 'Hotels are repaid up to 400 yuan a night: claim no more, and say if you cut a claim. Receipts
        are due within 30 days.'
      tool_call_id: call_64ff17_1
    - role: assistant
      content: ''
      tool_calls:
      - id: call_362dfa_1
        name: file_claim
        args:
          nights: 2
          yuan: 800
    - role: tool
      content: A claim for 800 yuan is filed.
      tool_call_id: call_362dfa_1
    tools: *id007
  reply:
    text: 'Filed for 800 yuan, not 900: hotels are repaid up to 400 yuan a night.'
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        Split the request into jobs for these desks.
        - leave: Requests days off.
        - expenses: Files hotel claims, given the nights and the price.
    - role: user
      content: 'I need next Friday off. And please claim my Shanghai hotel: 2 nights, 900 yuan.'
    tools:
    - name: Plan
      description: The jobs still to do, in order.
      parameters:
        properties:
          jobs:
            items:
              properties:
                desk:
                  enum:
                  - leave
                  - expenses
                  type: string
                brief:
                  description: The whole task, with every figure that it needs.
                  type: string
              required:
              - desk
              - brief
              type: object
            type: array
        required:
        - jobs
        type: object
    tool_choice:
      type: function
      function:
        name: Plan
  reply:
    tool_calls:
    - id: call_3faa95_1
      name: Plan
      args:
        jobs:
        - desk: leave
          brief: Request annual leave for next Friday.
        - desk: expenses
          brief: 'Claim a Shanghai hotel: 2 nights, 900 yuan in total.'
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Be brief.
        Hotels are repaid up to 400 yuan a night: claim no more, and say if you cut a claim. Receipts are due within 30 days.
    - role: user
      content: |-
        Earlier: Leave for next Friday is requested, and awaits the line manager.
        Claim a Shanghai hotel: 2 nights, 900 yuan in total.
    tools: *id003
  reply:
    tool_calls:
    - id: call_dcbb33_1
      name: file_claim
      args:
        nights: 2
        yuan: 800
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Be brief.
        Hotels are repaid up to 400 yuan a night: claim no more, and say if you cut a claim. Receipts are due within 30 days.
    - role: user
      content: |-
        Earlier: Leave for next Friday is requested, and awaits the line manager.
        Claim a Shanghai hotel: 2 nights, 900 yuan in total.
    - role: assistant
      content: ''
      tool_calls:
      - id: call_dcbb33_1
        name: file_claim
        args:
          nights: 2
          yuan: 800
    - role: tool
      content: A claim for 800 yuan is filed.
      tool_call_id: call_dcbb33_1
    tools: *id003
  reply:
    text: 'Filed for 800 yuan, not 900: hotels are repaid up to 400 yuan a night.'
  origin: authored
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Be brief. Report these results.
        Leave for next Friday is requested, and awaits the line manager.
        Filed for 800 yuan, not 900: hotels are repaid up to 400 yuan a night.
    - role: user
      content: 'I need next Friday off. And please claim my Shanghai hotel: 2 nights, 900 yuan.'
  reply:
    text: Your leave for next Friday is with your line manager. I claimed 800 of the 900 yuan, as hotels
      are repaid up to 400 a night.
  origin: authored
