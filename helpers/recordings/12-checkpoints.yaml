version: 1
entries:
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Never guess a room. Be brief.
    - role: user
      content: I'm Mei from Design. My team always meets in the Bamboo room.
    tools: &id001
    - name: book_room
      description: Book a meeting room for today, at a time such as 09:30.
      parameters:
        properties:
          room:
            type: string
          time:
            type: string
        required:
        - room
        - time
        type: object
  reply:
    text: 'Hello, Mei. Noted: your team meets in the Bamboo room.'
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Never guess a room. Be brief.
    - role: user
      content: Book our usual room for 14:00.
    tools: *id001
  reply:
    text: Which room is your usual one?
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Never guess a room. Be brief.
    - role: user
      content: I'm Mei from Design. My team always meets in the Bamboo room.
    - role: assistant
      content: 'Hello, Mei. Noted: your team meets in the Bamboo room.'
    - role: user
      content: Book our usual room for 14:00.
    tools: *id001
  reply:
    tool_calls:
    - id: call_11c182_1
      name: book_room
      args:
        room: Bamboo
        time: '14:00'
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Never guess a room. Be brief.
    - role: user
      content: I'm Mei from Design. My team always meets in the Bamboo room.
    - role: assistant
      content: 'Hello, Mei. Noted: your team meets in the Bamboo room.'
    - role: user
      content: Book our usual room for 14:00.
    - role: assistant
      content: ''
      tool_calls:
      - id: call_11c182_1
        name: book_room
        args:
          room: Bamboo
          time: '14:00'
    - role: tool
      content: Bamboo is booked for 14:00.
      tool_call_id: call_11c182_1
    tools: *id001
  reply:
    text: The Bamboo room is booked for 14:00 today, Mei.
  origin: authored
