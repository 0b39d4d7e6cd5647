version: 1
entries:
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Look facts up; never guess. Be brief.
    - role: user
      content: Book a room for the whole Design team at 14:00 today, and put it in my diary.
    tools: &id001
    - name: free_rooms
      description: List the rooms that are free today at an hour (9 to 17) and seat enough people.
      parameters:
        properties:
          hour:
            type: integer
          people:
            type: integer
        required:
        - hour
        - people
        type: object
    - name: book_room
      description: Book a room for one hour today.
      parameters:
        properties:
          room:
            type: string
          hour:
            type: integer
        required:
        - room
        - hour
        type: object
    - name: team_size
      description: Say how many people a team has. The teams are Design and Finance.
      parameters:
        properties:
          team:
            type: string
        required:
        - team
        type: object
    - name: add_to_diary
      description: Add a line to today's page of the colleague's diary.
      parameters:
        properties:
          entry:
            type: string
        required:
        - entry
        type: object
  reply:
    tool_calls:
    - id: call_80d9e5_1
      name: team_size
      args:
        team: Design
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Look facts up; never guess. Be brief.
    - role: user
      content: Book a room for the whole Design team at 14:00 today, and put it in my diary.
    - role: assistant
      content: ''
      tool_calls:
      - id: call_80d9e5_1
        name: team_size
        args:
          team: Design
    - role: tool
      content: 6 people
      tool_call_id: call_80d9e5_1
    tools: *id001
  reply:
    tool_calls:
    - id: call_342cf6_1
      name: free_rooms
      args:
        hour: 14
        people: 6
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Look facts up; never guess. Be brief.
    - role: user
      content: Book a room for the whole Design team at 14:00 today, and put it in my diary.
    - role: assistant
      content: ''
      tool_calls:
      - id: call_80d9e5_1
        name: team_size
        args:
          team: Design
    - role: tool
      content: 6 people
      tool_call_id: call_80d9e5_1
    - role: assistant
      content: ''
      tool_calls:
      - id: call_342cf6_1
        name: free_rooms
        args:
          hour: 14
          people: 6
    - role: tool
      content: Bamboo
      tool_call_id: call_342cf6_1
    tools: *id001
  reply:
    tool_calls:
    - id: call_0e51c1_1
      name: book_room
      args:
        room: Bamboo
        hour: 14
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Look facts up; never guess. Be brief.
    - role: user
      content: Book a room for the whole Design team at 14:00 today, and put it in my diary.
    - role: assistant
      content: ''
      tool_calls:
      - id: call_80d9e5_1
        name: team_size
        args:
          team: Design
    - role: tool
      content: 6 people
      tool_call_id: call_80d9e5_1
    - role: assistant
      content: ''
      tool_calls:
      - id: call_342cf6_1
        name: free_rooms
        args:
          hour: 14
          people: 6
    - role: tool
      content: Bamboo
      tool_call_id: call_342cf6_1
    - role: assistant
      content: ''
      tool_calls:
      - id: call_0e51c1_1
        name: book_room
        args:
          room: Bamboo
          hour: 14
    - role: tool
      content: Booked Bamboo at 14:00.
      tool_call_id: call_0e51c1_1
    tools: *id001
  reply:
    tool_calls:
    - id: call_fc5547_1
      name: add_to_diary
      args:
        entry: 14:00 Design team meeting, Bamboo
  origin: authored
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Look facts up; never guess. Be brief.
    - role: user
      content: Book a room for the whole Design team at 14:00 today, and put it in my diary.
    - role: assistant
      content: ''
      tool_calls:
      - id: call_80d9e5_1
        name: team_size
        args:
          team: Design
    - role: tool
      content: 6 people
      tool_call_id: call_80d9e5_1
    - role: assistant
      content: ''
      tool_calls:
      - id: call_342cf6_1
        name: free_rooms
        args:
          hour: 14
          people: 6
    - role: tool
      content: Bamboo
      tool_call_id: call_342cf6_1
    - role: assistant
      content: ''
      tool_calls:
      - id: call_0e51c1_1
        name: book_room
        args:
          room: Bamboo
          hour: 14
    - role: tool
      content: Booked Bamboo at 14:00.
      tool_call_id: call_0e51c1_1
    - role: assistant
      content: ''
      tool_calls:
      - id: call_fc5547_1
        name: add_to_diary
        args:
          entry: 14:00 Design team meeting, Bamboo
    - role: tool
      content: Added.
      tool_call_id: call_fc5547_1
    tools: *id001
  reply:
    text: Bamboo is booked for the six of you at 14:00 today, and it is in your diary.
  origin: authored
