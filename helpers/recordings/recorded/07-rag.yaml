version: 1
entries:
- request:
    messages:
    - role: system
      content: You are the staff assistant at Future Tech Ltd. Answer briefly.
    - role: user
      content: How much can I spend on a hotel?
    temperature: 0.0
  reply:
    text: The amount you can spend on a hotel depends on your budget, location, and preferences. Generally,
      a mid-range hotel in a popular city might cost between $100 to $300 per night. Luxury hotels can
      range from $300 to $1,000 per night, while budget hotels can be as low as $50 per night. It's best
      to research and compare prices based on your specific needs.
    usage:
      input: 63
      output: 82
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Answer briefly, in the language of the question, from the passages below and nothing else. Cite the passages that you use by number, in square brackets. If they do not hold the answer, say that you could not find it in the policy.

        [1] Hotels on business trips are repaid up to 400 yuan a night.

        Business meals out are repaid up to 100 yuan a head.

        Receipts must be handed in within 30 days of the expense.

        [2] Every team has an outing once a quarter, with a budget of 500 yuan a head.

        3. Expenses

        Flights on business trips are booked in economy class.
    - role: user
      content: How much can I spend on a hotel?
    temperature: 0.0
  reply:
    text: '[1] Hotels on business trips are repaid up to 400 yuan a night.'
    usage:
      input: 194
      output: 19
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Answer briefly, in the language of the question, from the passages below and nothing else. Cite the passages that you use by number, in square brackets. If they do not hold the answer, say that you could not find it in the policy.

        [1] An employee may arrive late three times a month without penalty. After that, each late arrival is fined 50 yuan.

        [2] Future Tech Ltd. Company Policy

        1. Attendance

        Working hours are Monday to Friday, from 9:00 to 18:00, with one hour for lunch.
    - role: user
      content: What is the fine for being late?
    temperature: 0.0
  reply:
    text: '[1] An employee may arrive late three times a month without penalty. After that, each late
      arrival is fined 50 yuan.'
    usage:
      input: 175
      output: 28
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Answer briefly, in the language of the question, from the passages below and nothing else. Cite the passages that you use by number, in square brackets. If they do not hold the answer, say that you could not find it in the policy.

        [1] The company pays social insurance and housing fund contributions on each employee's full salary.

        The year-end bonus is between 1 and 4 months' salary, according to performance.

        [2] Every team has an outing once a quarter, with a budget of 500 yuan a head.

        3. Expenses

        Flights on business trips are booked in economy class.
    - role: user
      content: Who founded the company?
    temperature: 0.0
  reply:
    text: I'm sorry, but the information provided does not mention who founded the company. The passages
      only discuss the company's policies regarding social insurance, bonuses, team outings, and business
      flights. There is no information about the founder.
    usage:
      input: 182
      output: 46
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Answer briefly, in the language of the question, from the passages below and nothing else. Cite the passages that you use by number, in square brackets. If they do not hold the answer, say that you could not find it in the policy.

        [1] Annual leave depends on length of service: 5 days after one year, 10 days after three years, and 15 days after five years.

        [2] Leave must be requested in the office system one day ahead. In an emergency, the request may be made afterwards.

        2. Pay and benefits

        Salaries are paid on the 10th of each month.
    - role: user
      content: How many days of annual leave do I get?
    temperature: 0.0
  reply:
    text: |-
      [1] Annual leave depends on length of service: 5 days after one year, 10 days after three years, and 15 days after five years.

      Since you have not specified your length of service, I cannot provide an exact number of days. However, if you have been with the company for one year, you would receive 5 days of annual leave. If you have been with the company for three years, you would receive 10 days, and for five years, 15 days.
    usage:
      input: 190
      output: 103
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Answer briefly, in the language of the question, from the passages below and nothing else. Cite the passages that you use by number, in square brackets. If they do not hold the answer, say that you could not find it in the policy.

        [1] Every team has an outing once a quarter, with a budget of 500 yuan a head.

        3. Expenses

        Flights on business trips are booked in economy class.

        [2] The company pays social insurance and housing fund contributions on each employee's full salary.

        The year-end bonus is between 1 and 4 months' salary, according to performance.
    - role: user
      content: What is the budget for a team outing?
    temperature: 0.0
  reply:
    text: '[1] Every team has an outing once a quarter, with a budget of 500 yuan a head.'
    usage:
      input: 186
      output: 23
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Answer briefly, in the language of the question, from the passages below and nothing else. Cite the passages that you use by number, in square brackets. If they do not hold the answer, say that you could not find it in the policy.

        [1] 工作时间为周一至周五，9:00至18:00，午休一小时。每月前三次迟到不作处罚，此后每次迟到罚款50元。

        [2] 发票须在费用发生后30天内提交。
    - role: user
      content: 迟到一次罚多少钱？
    temperature: 0.0
  reply:
    text: 根据[1]的规定，每次迟到罚款50元。
    usage:
      input: 175
      output: 17
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Answer briefly, in the language of the question, from the passages below and nothing else. Cite the passages that you use by number, in square brackets. If they do not hold the answer, say that you could not find it in the policy.

        [1] 年假按工龄计算：满一年5天，满三年10天，满五年15天。请假须提前一天在办公系统中申请，遇紧急情况可以事后补办。

        [2] 工作时间为周一至周五，9:00至18:00，午休一小时。每月前三次迟到不作处罚，此后每次迟到罚款50元。
    - role: user
      content: 我每年有几天年假？
    temperature: 0.0
  reply:
    text: 根据[1]的信息，年假按工龄计算：满一年5天，满三年10天，满五年15天。因此，如果您满五年，您每年有15天的年假。
    usage:
      input: 210
      output: 47
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Answer briefly, in the language of the question, from the passages below and nothing else. Cite the passages that you use by number, in square brackets. If they do not hold the answer, say that you could not find it in the policy.

        [1] 出差乘坐飞机，一律预订经济舱。出差住酒店，每晚最多报销400元。因公外出就餐，每人最多报销100元。

        [2] 三、费用报销
    - role: user
      content: 出差住酒店最多能报销多少？
    temperature: 0.0
  reply:
    text: '[1] 出差乘坐飞机，一律预订经济舱。出差住酒店，每晚最多报销400元。因公外出就餐，每人最多报销100元。'
    usage:
      input: 167
      output: 46
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Answer briefly, in the language of the question, from the passages below and nothing else. Cite the passages that you use by number, in square brackets. If they do not hold the answer, say that you could not find it in the policy.

        [1] 各团队每季度组织一次团建，预算为每人500元。

        [2] 三、费用报销
    - role: user
      content: 团建每人的预算是多少？
    temperature: 0.0
  reply:
    text: 根据提供的信息，团队每季度组织一次团建，预算为每人500元。因此，团建每人的预算是500元。
    usage:
      input: 142
      output: 36
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: system
      content: |-
        You are the staff assistant at Future Tech Ltd. Answer briefly, in the language of the question, from the passages below and nothing else. Cite the passages that you use by number, in square brackets. If they do not hold the answer, say that you could not find it in the policy.

        [1] 未来科技有限公司员工制度

        一、考勤

        [2] 各团队每季度组织一次团建，预算为每人500元。
    - role: user
      content: 公司是谁创办的？
    temperature: 0.0
  reply:
    text: 未经提供具体的创办信息，根据提供的文本内容，无法确定公司是谁创办的。文本内容主要涉及公司员工制度和团队活动预算，但未提及公司的创办者。
    usage:
      input: 146
      output: 52
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: user
      content: |-
        [1] Hotels on business trips are repaid up to 400 yuan a night.

        Business meals out are repaid up to 100 yuan a head.

        Receipts must be handed in within 30 days of the expense.

        [2] Every team has an outing once a quarter, with a budget of 500 yuan a head.

        3. Expenses

        Flights on business trips are booked in economy class.

        In one sentence: How much can I spend on a hotel?
  reply:
    text: "Based on the information provided, you can spend up to 400 yuan per night on a hotel for business\
      \ trips. However, it's essential to remember that you must also reimburse business meals out, which\
      \ can cost up to 100 yuan per person. Additionally, receipts must be handed in within 30 days of\
      \ the expense. \n\nIf your team has an outing with a budget of 500 yuan per head, this budget likely\
      \ includes expenses beyond just the hotel, such as meals, transportation, and activities. However,\
      \ the hotel expense itself is capped at 400 yuan per night."
    usage:
      input: 154
      output: 117
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    temperature: 0
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: user
      content: |-
        [1] An employee may arrive late three times a month without penalty. After that, each late arrival is fined 50 yuan.

        [2] Future Tech Ltd. Company Policy

        1. Attendance

        Working hours are Monday to Friday, from 9:00 to 18:00, with one hour for lunch.

        In one sentence: What is the fine for being late?
  reply:
    text: The fine for being late is 50 yuan after three late arrivals per month.
    usage:
      input: 135
      output: 17
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    temperature: 0
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: user
      content: |-
        [1] Every team has an outing once a quarter, with a budget of 500 yuan a head.

        3. Expenses

        Flights on business trips are booked in economy class.

        [2] The company pays social insurance and housing fund contributions on each employee's full salary.

        The year-end bonus is between 1 and 4 months' salary, according to performance.

        In one sentence: What is the budget for a team outing?
  reply:
    text: The budget for a team outing is 500 yuan per head.
    usage:
      input: 146
      output: 14
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    temperature: 0
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: user
      content: |-
        [1] The company pays social insurance and housing fund contributions on each employee's full salary.

        The year-end bonus is between 1 and 4 months' salary, according to performance.

        [2] Annual leave depends on length of service: 5 days after one year, 10 days after three years, and 15 days after five years.

        In one sentence: When do I get my wages?
  reply:
    text: 'You receive your wages on a regular basis, typically weekly or bi-weekly, depending on your
      employment contract. The year-end bonus is paid based on your performance, and it ranges from 1
      to 4 months'' salary. Your annual leave entitlement increases with your length of service: 5 days
      after one year, 10 days after three years, and 15 days after five years. Your actual wages and benefits,
      including social insurance and housing fund contributions, are paid on each employee''s full salary.'
    usage:
      input: 140
      output: 103
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    temperature: 0
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: user
      content: |-
        [1] Every team has an outing once a quarter, with a budget of 500 yuan a head.

        3. Expenses

        Flights on business trips are booked in economy class.

        [2] Leave must be requested in the office system one day ahead. In an emergency, the request may be made afterwards.

        2. Pay and benefits

        Salaries are paid on the 10th of each month.

        In one sentence: Which seat can I take on a plane?
  reply:
    text: To answer the question "Which seat can I take on a plane?", we need to look at the information
      provided. However, the given text does not mention anything about airplane seating. It discusses
      team outings, expenses, leave requests, and salaries. Therefore, based on the information provided,
      there is no specific answer to the question about airplane seating.
    usage:
      input: 153
      output: 70
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    temperature: 0
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: user
      content: |-
        [1] Annual leave depends on length of service: 5 days after one year, 10 days after three years, and 15 days after five years.

        [2] The company pays social insurance and housing fund contributions on each employee's full salary.

        The year-end bonus is between 1 and 4 months' salary, according to performance.

        In one sentence: How much annual leave do I get after four years?
  reply:
    text: After four years of service, you would be eligible for 10 days of annual leave, as the company
      pays 10 days after three years of service, and the annual leave increases by 5 days for each additional
      year of service.
    usage:
      input: 144
      output: 48
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    temperature: 0
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: user
      content: |-
        [1] An employee may arrive late three times a month without penalty. After that, each late arrival is fined 50 yuan.

        [2] Future Tech Ltd. Company Policy

        1. Attendance

        Working hours are Monday to Friday, from 9:00 to 18:00, with one hour for lunch.

        In one sentence: I was late twice this month. What is my fine?
  reply:
    text: Based on the given policy, you have arrived late twice this month, which is within the limit
      of three times a month without penalty. Therefore, you will not be fined for your late arrivals
      this month.
    usage:
      input: 139
      output: 42
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    temperature: 0
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: user
      content: |-
        [1] The company pays social insurance and housing fund contributions on each employee's full salary.

        The year-end bonus is between 1 and 4 months' salary, according to performance.

        [2] Every team has an outing once a quarter, with a budget of 500 yuan a head.

        3. Expenses

        Flights on business trips are booked in economy class.

        In one sentence: Who founded the company?
  reply:
    text: The provided information does not mention anything about the founder of the company. The details
      given are about the company's policies regarding social insurance, year-end bonuses, team outings,
      and business trip flights. There is no information about the founder of the company.
    usage:
      input: 142
      output: 51
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    temperature: 0
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: user
      content: |-
        [1] Annual leave depends on length of service: 5 days after one year, 10 days after three years, and 15 days after five years.

        [2] Leave must be requested in the office system one day ahead. In an emergency, the request may be made afterwards.

        2. Pay and benefits

        Salaries are paid on the 10th of each month.

        In one sentence: How many days of sick leave do I get?
  reply:
    text: Based on the information provided, the number of annual leave days you get depends on your length
      of service. After one year, you are entitled to 5 days of annual leave, after three years, you get
      10 days, and after five years, you get 15 days. Additionally, you must request your leave in the
      office system one day ahead, and in an emergency, you can request it afterwards. However, the question
      specifically asks about sick leave, which is not mentioned in the provided information. Therefore,
      the number of sick leave days you get is not specified in the given details.
    usage:
      input: 150
      output: 121
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    temperature: 0
    max_tokens: 512
    reasoning_effort: none
- request:
    messages:
    - role: user
      content: |-
        [1] Hotels on business trips are repaid up to 400 yuan a night.

        Business meals out are repaid up to 100 yuan a head.

        Receipts must be handed in within 30 days of the expense.

        [2] Every team has an outing once a quarter, with a budget of 500 yuan a head.

        3. Expenses

        Flights on business trips are booked in economy class.

        In one sentence: How much can I spend on a taxi?
  reply:
    text: Based on the information provided, there is no specific mention of taxi expenses. However, if
      we consider the given data, the maximum amount repaid for business meals out is 100 yuan per head.
      If you were to use a taxi for a business trip, the amount you could spend would depend on the distance
      and the taxi fare rates in your location. Without specific information about taxi fares, it's difficult
      to provide an exact amount.
    usage:
      input: 154
      output: 88
  origin: recorded
  model: smollm3:3b-q4_K_M
  date: '2026-12-29'
  settings:
    temperature: 0
    max_tokens: 512
    reasoning_effort: none
vectors:
  model: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
  date: '2026-12-25'
  texts:
    18:00, with one hour for lunch.: XiJIHmEpqixtI7ikCC6yqmAlqqwRJN+cW69vpwQqrqygMOOpMS0Qmz6kW6XMq6Aszy50pnErkRsyq1Sogyq1Gwgs/qbqGkAskizDmTgkISRrLRQklye+oFSeOylrrrsmdyauKKqgmS0rrWuoYKjuLAqkkCGiqUEsGahTqLKp8iufhR4qC61QqHSuUKU7pWSgcSXzqKAqOBk0KMwlmZ3rLEetjqV8pA4cR6ohqXcZAjCfEjcZoaRppF6hqCmzJDSpI6KgFresgywaJKsmO6ELnz0oliteIU6s3aRHoSUn6yzqI1yrAazYK20rPajpJWKrU6FMLOyqL6E0romrHS3uKdut9ydBI4UoqC4eJF0oK6NsJgGgVyy9rbCkUyw5q/eYeiocKlwbx6xdrsenn6idKxQqQZq/rcmoAi4Bn+GaKyMvqNAsYhliq/ojKCaFKZ+hfakQnI0sS6qNrDYnLKEWK6Ql8y9moferS6kznnCuRa5NpdapGShYJM8tgyBNpKqpqCbLKISsBqjeKy4lGS2BqZ8ogxkDmEss4i01rn0nYqiuLBcqOSkmpPapZyzIJwIpfyPTKDiswie7qPclVCgqrGUtMathsZCnaS74oy0kgikzBcokAK70o8KoLioznqkp6i1loGWpNiP+IVqjnxKOI0Yq7CRlJmenlqykqVCsXqeCLE0gY4KAJBCkyq1pJKIouCzirBSlliNXLZujGKjyqamr9qDMosWm/Ct5JD2pPpz1mJypASshoKopUKn/KKgjuivqo6un1SdIqBKntySZKrmYLSXgq/IsRSrfqTMF7a2jrrEsWSXtoFWtExICK0wp0qJ7KYsZnSV4IAcvRSoYsMQnUqw2rJKivJkSrDYiJ7BYJKMrrCYvGYIqdCWrnZenZK5Gq7SqC5iYKwck46TZobckgysiq9wr1SgGn+mb3ShxriOiainZrVureyaSJ8iooq3+pI6odSZUKxKsm6//peWsXJ++rHIsJyrmlo+gnCLOKaykkaWyJioqRSpGrhSj
    2. Pay and benefits: /abbKFymyShLJxgsbSwSJ0KGgKiuLN8ZqaovqB4o1iFnKoqk5yXQKJIoA7ALJLirviq4nfev4yS7LT0mFStJqLaqV6iPngykWitnFWciIpttpJCo7KivH4WqYqIeLKWm3qkZKcctZagkJV8meKSRFDslyZv2rjYrPKnrp8+sqyu1KKienajzJJ+u9SimqeWrFKnbrgcdFqF1oLEjGi0ypjEhhyH9IA4fFKwoJIomwJ+CLOmnoSoXLkEuTKqMLZ4pBKlWpL0jaTLxKeApBqyqqD2oBKe5p78m4ShvHPGmOilYquIqMq0tINensCkkMDGseCnPpEgr/qxGrMasACzYpROj5ik5LAMk0qwtHLKp6x29KuQf86pyo2Isqi20pfgtpqZhJronWyjmLJEmmZALIz8t8aZrEYWp7qtap2MrMqDWIMCq16yFpySj+6zlo1aoHqXVoeQqsibeJXcjMxgFpxOt3Sn4qf6qnieAqgiqrKONqI+CWqmWqBGpGqt2IMOoP60Jo6gj266qncGhcqC+LggruKbmIw4WnaiWKe0njiaKLC+sqqbVJ0outS4zI0Ws/aiRJIqnMJ+Xnosoqy0SrvyssihgJdGgoSblqZ0dh7CwMCQvd64OpkcoqyjtpuilD6R9qOwhfyCbJyAtdyjSLYybnKeerEuwcSaPIHUi6SIlqCwoZabdpBge1KiLKnYuyitWrhOiNCo4IV4gvRchriKr6RxJK0Wi0qhqlcgp/iqqKM6sUR7mJL6qFyf2J0MvCacspM4og6RBKaKoOKohq4+sLLCKrYstug6ukbqj4p3+rQmiqirepdyoRJv6pymstqF5qTWsWywvoyCp1ymgrI0sbwwip3gLCascq3SrdyouJSYqwCcUKV8qx6QqLiYr56k4Kf2o2Z5zLPMoE6xdGV6sMSakLH8q7ZRwGLIsQYrrlxOpyi2HqK4sfRLNJJYqQ6LAK5QirixFrNGnma6Xn1ImWKjvns0k9CTDoB+r+6q4Hdmk2CP+JyYtgKpgLEeh
    ? |-
      2. Pay and benefits

      Salaries are paid on the 10th of each month.
    : NqEZIikmap8yKPssPyaDKWEoXKoKLasROq7rItKhHKVcK1CkVSggqGAls6zUq4yqlTCAoHavE6ZYKAQo2yd4pKYkFJvKnAccuqHoJzQnZyr8rU6oZayLoCUlVKb3IU0meq7aKtcu/am8nLwtZ6Gip9Akk6RoqVUjzak2qiGtEirQn8elGqMur52vV6xQpESiZyBBrMsjiywOJ6se0aJfrock1qO9KbSehaXVqeEpqSm5KF+qeC2WKvUoiat1KYgrCqSjIyylvCB0Kj4gpLCXJPCnLhWtrR4kISQgIbWl0CR7oIWiL6b7qFOo2isFLcspJS7wJpumOqqYqzItpCujq4ioDaC4LcWm8KaEHh4h+SXILOYmRql7qSsnZCzgoQYrGywqKrGeEyxuLBCb4afVHJMmDqr1qCyhMqULooMpuyZHLACuAK0HnHspgaIMK6ijaKyRnFUpkCvWmxskhSc8pssjISzZo0yuxx0cpUEbGp/xoVWn+K1Sn7Eo+6mTJFuuw6y6JtQps6zeJJwo4Z7nL7MsFqgHJjYppqT7LGCooimmLAGknqfoJwQxzS0gKDMrWqi2prane6n5GZEYwizEqfes9yyPok0uVClSqrOpbyX3HaUsgq1QlDam5yR1I8ckr6x5o+Gs9CmzJqQoQyemKTssx6yUHlGt2CArqbkkGKx0ooclEaxZIiyh26wqLJctdyx+r0imrx7mpjqZZSmBq+Gp8SW0Kx6lFq2DLLorYix+jbat3piULD6siSfmLQAtshOHpeskTCvkJEifRamZKoWsN68DrMUdwx/FKfmn4Sx4r4UPG4y+KVGq7KqEnAYmd6N4oruo8yvNKryfSiXKHdksD6XYqaSk+if3qlQlsqSgJ4QoqCsmKjioPai2KAYoWybMKlWtnKMjHicpi6iJpf2rYynIpWIvpqJBJ1AkUKiwJs2thCSqp8kupCQ2rBkoUyP0pgwi2S1Oq7iuv7AGqkMq9K0+rIak5x4hHsypxSYZKB+uuBwjKlmiq6yfK0aq
    3. Expenses: piisJ4si/ClEItippyhdJ2MnRSU6L5ytAqsJH3YlyCqNEo4ZmaiOKXEpuK6FJSirNSp3LF+mRKFgKPqoKC31qaklma08DAWj3Sj1ppsoFS4KqSEtr6tEpN8lVaBCKf6p86uVLOQrUyBdq7io2agrpmosyRo3rDglB6ihLdas9iQPJaMcmipsJOatfS1PrHWsVqifsH0tVieOK60rESryqXYloSOSJkGkO6jLBgUusiyOFX2p9C0ZKLYoWxjOJO0tux6oq1YtvzRzJjEpRaRxJZiucarYKH0lCSC6pjasxp8QqEUkUqnSJFGhohfsK6iiJSgBJhksTaY9rNiwkJCVKDKc36jlIiOiua7cJ2UhURLAKYEklKxiJkWl9CVnKSoo8ajWLR6WCCWQIQifjiTrqiMtGx7KoAmqCiB+qjAoRyY2qi6e4J3+JOGodyIqDPmjW6o0rfIgDS31qCooWSkBqVau7CihsD+qTqkWGhespqgCrCis2KjsqR8j6iM6pSuqcq1LmUIiI6fWHRek5qiCKSErTqqNHfOftKXnGjOiNyVaItaobht+nzkq6yqHLOClUai8lkWaeByfp3imjCh+rWkmOi5IpaEmdiASpS+r7a2xL1Wk/bDoKKuo+ytspO2kHqoFrZsr+iRCpJaVxaWrK6inBx1yqtqtDx5kK2ik6aLBKxQZ+BygrBksQql7om8kqSxpqlEqVyaWKC6moaYFrwCfNSR0Kd6lDqgzJIur3CyNJT2t9CusJ30iJSwNKMMqGa56IRskdqkCpsWk5akYpLynw6sJrdAvZqVdpaootxgHm74iLSiYqLich60+IsEnM63kKK8bGKX+K34oM6rar4olg6L3H/ErOqNnra2kri5UKhIqCCyxqnuliSr5meEoqJ9HImuWvp8gLFYulKtYnAUhraAxLYAqPqT4JEsoBqTPomIdMqzBJfontaiUmFkmvigbF2Um+if1LB0i7rDPnjAokqQOKTMjEKqtp2kkVqS1LAkdk6giKXkpIq2In2aY
    An employee may arrive late three times a month: iChJpeEjGqcFLOgQRiK4qRwpf6jFLFiqxaofnfosGpyfLFGlmijdq7Asq6poqy8iti5RGoUpEJ++rTEc0qxOqKGpnaAcG7AskCejJ6wsTS3Aotuo8qfWHiusNxcBGsgij639Dd4p3qVPKgkf86UdKc8gaR/WpSsikaYhLEyprqcnpWEjmKfirDesGKoMqL+qBrCQpUmleS7jKHYlFiJFJLOl4iiZpNGiRqlMoskgtS8cKpQiFitbJmik7imsoaudFqggKUaqKisiqx8tsKlKJEkhkSmBKgeowCPwqJatZCk6qcCqYSAjLRCtRSxkpXItQKF2LeGlW6k/qqwkTyr1KCskJCewK5UWbx6bIowo7CJWLeSgzqzEo8wqyabqHsos3y6bKMClRyM7pBuxB61YpPIsDamgqm+qeCmdpWmcY51PJAufCCywKL0mKyRsLkSrNaCaqVAo5SkLroCoRSyForcqzyxpogOqfiffK/6isqcsL0enzyddpLsouCE1p32q0JtZpdqhTKcWJmkgOimOKFOkk6EjJJmhtiZ+qOmea6sUMAuinaBKJAouNSyYK3YjZqi2KPgiuY4irL8lI6jfqh0oeSTrJ+uoTSaAqEIlBC0TqFUj4q7aqs4mNCjiK/Ao5x7gpiyl3SbfJ0qpeaX+qJYdPSkZJuGsOK/dJiGtKK2aJzost6eGpiKqeyTqLsksIi87G84tIasTrO6iZiQSsIMixipyKPOtW6dgLWWtJyQ+pKOs8qTdogwZ/5XLMKWTLScOsFmgCKkQpSKpOy25p+WtBKdLrPKsaqU0qfGrvK6bqvUkjShjGbYeqauVLkIp+yq0oScsfCwgKCYr+60wrjOepqsyKq+g0il4rP2nmKp+JLyipCb6qCObo6rcKw6k/6mLIIyt/al+pRQsRSHEJdwkSiimprkwtyTpnTaqaS3NoIaqL6K7Iyom3J/7remgpqrxplClvS52Kt+v8q2iqHSlJisErEar66KkILcnn6ahLfSsFifUoIGoryK5LfUl
    An employee may arrive late three times a month without penalty. After that, each late arrival is: cCyKJaeogajcLnQkwCuGo7cqiZTDLnyi/6TEosklXx7iKsGlVaBlrOIslalkpFIqIy4UlsqjCZ6urFGga6zzqK2quRvFlVsp3Sn5IDUqHC1oqAShRKrnmGSq+pPMGvakbK5FpMErTyH0J4oqnqRAI1EafaRYqWQgAqpEKnmqwqrGqYmYe6lCqzGqeyjqqNypIrBfpUGlgC/QJ+QmUil3Jhqm2SDKotanxKhkqC4gji8cKtOgQyqKImwk2ynyncaXd6Z8KO+qASxAqYks9qqRJOAmESuYJJarFKOFqAKtQCr9otiU1SJULW2rtS1tJLQtdqjZK9ue36tlpwsiMSrqKiib7abZKJip954bpbyi/iPzK7sj8azlqvotiKJ5IAsvhC/xJUAhkSQdJM6w8KtyHzgqkqbgrAOq56TXpcyl6Sh1KP4ioywhKKglRij5LoSqEqlWqh8nWynJrvOrLSnVp3slYC2PodmpaCg1KOurKB5+LG4elKADqXEkax9oqZesbCgbo+ik/adQKCOjsCuDKEOiGSVSJG2kg50SpFYZBa6ALgEgtp5RoTQwzShTLFSk06eaK1UWxqRtqPEq4h1gq4wsCCjLGU2kiCNeqvEgPyb6qO8l966hrNokcCxsK5+nPhY/GdynCiBQK2ipBKlqoSAitCjnGrerxbCQJJqqOKyKJTMrmKZHqpyk0CisLPEtzC1EKYAsSqpCrC6eniMLsGckHyxrJp2suaUZLzCtuR+bn8KsTaexojMlRKYfMF0kZC2nrnGmLaTLJzysnyw9p0CuHqkmqvKqP6wcqJyoyavxqAqi0yqSJSMkZ6yQLoQneioUnvQs8So0KQYqGa38rd6c36lUJlwasSpEpzqo7a2TGSyq2CfjpRyh86wpKYqaoKrlHL+txqRpp5csZ6fDJJ4oFCo5ocgwLqRrIXSmjysCmw+j9xg8JMQtI6UIrOWhf63jpRsc3izAKKWuz69ppLOfsStkqfGr8KcInzooaayULgGrhiispMGopiDNLnIk
    An employee may arrive late three times a month without penalty. After that, each late arrival is fined 50 yuan.: xSrSI/mnkaQPMD4qNS6toSktMCmFLxumfaO+J58inSUJLOCqjCUmqCIrzKkeHHIttywSImON+io1q/Inb6nxItasuaUxqCqV4iGDH1EAXCfeHFAoUaiCp5ii+ySEKmqlMawLEUAtJyqQJ0YsgKxcnHAqL6qkqmwoTa7vKiGd+Kobq/EkoSACrVisTSjQq+Crbq1OqlAeNC7EK9koaCm+JXmsVSZyIS+TWasDpxYsii12Lo2iyytUKbUityLvHBcb2KzVJkisriito8Mq3a2NqgCorCLmHkCpz6sQpPCslCmOJh4ogSFdLSindCtDKFIsWqjLJhGpYavTq64i2iTnJAgmIyTsKdSo6iaqo36gIB3vJq4jla51qRgswilmo4wwMi/YmswhEiXdKbGwqpoGIL8sMitwqTyjXiWdqSydPCOBJ+ikP6mhotIpeSsyK56pHqpqrMeZhyHBsB+mUCWOqRAlyijrqW2tV6HUJ4Cqyh12KFCpzKtHp9cKVCjUrTarISw8qNmlU6lsF06sXyxiKV0rTZVkJA+lDKZcqGolN6xyKFsk1hpKnvMtQSuPMDgii6deJp4jaKcSmT0n86nYpookYieQHkMoCClOrIkjOCrkJNMiea8HnDWYZi4yLZcnsyh4KL+oGZ3dleqpQKmmIg8ZCh9zoBisl7E8KGirkqgDK5EsB6okrWWpcaFZLHAwBagLqKosG6werWarTaVcsOcoUSrNKceo2Bw4MMSt5yYUIr+o6CfcpeYMcqhtLWQkBy5dqzoU1CgdLMisJyudnDSsZqtUqg6qxaxSqUAo4p6WJJuowyn7Bb+l9K19KXkh6yXGp0YmiqOsKVEr76UqqwQoc61yKXAs842enkGqXaccIdKnVyp+qt6anaB8JcIgUiU7JH6qkatHqLctxSI0qd6iVCgIpC0whKhooWeroR9Bqa2oshpyJ3YtxKbFm78hY63OqNSoJSg1KkKvQrDJo0ql5iYPpq0l/aQOpNwPfKv4LM6sBStLKLGjVigjLOel
    'Annual leave depends on length of service: 5 days': KaMNpx8gEqusJ3IsAakAq48o36sfp1YuSqstKvAj46KvKA6saZ0bJMgmo6ZArhEnTyuOKK6pq5+nKFsowimgI76mVKQJLB4nNCOWnhIpSCxap9yhiaN+INCl3ynjm/2sUaDMLUyUVaG0Kmwvy6YMIfgkCaVGrzEtoq8JKRqpL6kLrJAsJyDiry+aFKwhrvuon6+lqW2rxSz4KQUmMiycrKoaHKkPFnErYqzXqaakOy2bJXggjy6qJWIs+acLqEOjo6H5H0Ss2ieyJYgsX6lnI5urdyw2qBSneqe4pvMrwitTpE6rvKg+Lp0omCz/JLQtNixRKYAqsydjrXQovyhIqPKoBacxLW4ouqoSnaei0yKIKsqmcCggIaQq0aruIiQtpCuOpCwsgaSII0mupag6KdUtF6z1q2ifqCUaqm2owynHH0KqHSpGoz0pqSPuKIiuhaeDpO8hxSYPJzWv4iUsKvopCS4tpGCrUi53pDGrRSVjK+OkQybKplMoY6r1pFUh9ideKOAhBB6ZogGp6yp9KvUpRCRWqsCpXCDPIFOpbKh1LzipN6Z5JYkvUSnHKvOYhKqooEmmEyFbpEskDCu2pwkg7h4LqQ4ouy9BpWIcHi/iI5EvfaiZrDyozymyrK8iRSUdqREmqCioIhKeU6h6KHwpZ6X2qF2rKK4BqnyqNK0UpiYnV6MDqQiuGClCLrAw/yS7r1YqOKgqKq6liq3ormCgJSwDKVKlDKqTKrcqQqcmnYuuVqzDpakl0STULGel/Cqbrzoo1CGBrIKo76gCrUyvjqctrWirQCwVpqeo36LBrAQjpCVDoC+tSKRhLKuqKS48I36gSKSpobIl4ZibqtgqhSZTKDQlfyxorbEoFqxXJVMp9y7BJrIp3qXhHE2kz636JyKp06rYpQClw6FrpweskSmCozosFK01qXmm4ygQJgSpQKiLp94ngCoTqMkrJKZLLdMnYS14oT6ut6wGHseoU5ZpoDmgvih0JtUo9SrkIwEdOx0mICmnk6rbJtal
    'Annual leave depends on length of service: 5 days after one year, 10 days after three years, and 15': X6AinsciP6wmKGMsT6oGqcInVqrWpNMsCqyOKGMgT6QhHxSrSKhGHN8ogaWKrjMk0ixBKn6svKV2JRQmtiiDJSCk85ZjKwom/xlNmPInSi1FqTqm/iM4oRWnbSmzm7qsWyS+LMkksaTlKVIwsKEbmekjnaHPrrksm6+IKeyrBqm+qSEqvyAvsAqdWqhNrIGowLDMqNqsZyzGK/smfyoArR+gG6vZH3wpiqyPqZWmziyamgAhQy0dKHstXabioVIkMKDXJb6rsCraEsUqWqbZJFmr2SrDqIikvKXPpG8qHy2foX+qgKiOLiMlBC0iKFEvuCmuKfIoCiHdrcMpzympph2pWqgQLTUomKyXItmiMCPwKNenRSkTHhcqoqh+Jg8qhSzUpAUsjaM5I4+t/KkWKNgtB6txrFilbiV1qQumfSpooDKpvyoppsEsZCX8KtOvs6nAoW0o+iUkJhauuyiLJ4QiRC37n/uqFy62pMqrcCgBKqOgmSYOp2Ik6KeuoQEkgCXdKuQmEKFCoRioiStHKa0n7xkFp9GpWRqdF+aqWqifL1CoKKkPKXEvkycNK1ajEKxJqLujciQrIegkJyxtpismYyjTqP8qLDAcqZqgfDA0JwUuNalKrYapnSpBrF0kDiloqJklpSi7H8aiS6m+JUQp+qgmqO+s9axgpg2qoK1IomEnAqPXprqtySVnLW8wfCdwr3Yp9aelKT4g/K1QrkSofiy4KXyjEqvHKaEo2KmcnOquHaxsoccojycoLa2kpCreriUon6EQrWioo6K0rH+wd6parRSraCpmpiKpR6dArssh8SEnGP+s46ScLNiqCi4oJikgW6JgHjYnfKWBqGorZSiiKuonLC7prJwpg6tDIq8lAy6tKS0oCKcooPylPa0IKJ+o66nGqcSk+Z70oC6r3CnjlHks1KsWqfoSdyVNJ4KpO6FipfIoayqAqGAl16YYLHEocC2ipqCu36zHpDKm8xeIIjOirihLIXUoKiqJJGciEA8Kmpejiar0Koik
    'Annual leave depends on length of service: 5 days after one year, 10 days after three years, and 15 days after five years.': X6DOFQQlMKysJLArhKqDqvEoeqrKpI0trqvdKRodN6MWHnirhKl/mVcst6EXrqchLSumKjuskadMJj0mJCkQJiCnJqCSKkQoXqDGGvwmciyzpg2kRCZkoLik3ihQoOms9CVRLDgjqKbyKUkwCKSwmC4kzqVSrk4sSa/4KSSphaixqR4p9SMjsJ4VHaW+rBippLBFqUytZCzPK5kkRCrLrPijE6w/IEwqMaxcqeOmtizNoGYiQy1NJwgt/6VKotQdiZMzIRis2Cf9m8QpvqbBG6mqlCoDqC+llKQooiAqUi3LIFWq9qghL7EmgCz1J/0u1ShmKA0omiBYrQEquiq4p/SpEKm6LHklyqxkICghbBxwJTKo4SihGK8nx6gAJ/Uo+SzXpH8sFqe0G9mtaalJKfAt8quOrA2l+SASqjyoYiqtpZCobyv8oYQsPSgbLNWv86l0pLUoHSWMJdGtIidfKUIblCyjFvypoy4kpOCqnCk+KRWoRiYKpcYlW6j5FhggOyidKxUl+qBIoHCjRSsvJ+0oB5JTqN2paRgwm6KqeagVL7Co/aiLKcMucCXiKr+iqatYqTGkNib+JGwmgytbov4oyyaRqaQsHzDSqPilMjEqKAwuzqjErLGqXip3q7wmFSxCqKElNygwIM+kfap+I+cqUarmp8esNaybpGSrPa5rGqElX6KnpuCtTCU2LXMwAiZEr0cpwqi8KXwlbK0krdaodyzfKhOkfquUKIonzasvmPit2awvoO8pIih+LWOmaynQr+klgaA/rZCpn5JJq2+whKohrSCrKioVqeCosKmrrn4lOCSEHaetKKQcLPyqFS5eJm0kjKXWIT0obKX0p5QraCZmLF0nKi57rMUqpqrlJKogry4lKWsoIaibpSGk16yqKE2ns6krq/2luh6smWKp3CqBGBgs2KqJqd0i0CVXJT6nZ6Lop6IkbCkWqT0ofqdFK+MpNyy5qBevmKtEqGeojCTmJFainCixId4ogSsyJFIjBBwQoh+oeKk3LG6l
    Business meals out are repaid up to 100 yuan a: xCQfpsEU46K9KoancSg/q/gg7CrqKammDqkbqokogClnKfaiGIyZKjurK6pHq5EwLCjQHwUkOidIqX8kxiymKESnV6aIpFcmq6o9qESoQSkVLYAsDymnrH4qlyhVrC2mXyOPK+Ih8itloLMtyqulJzekGZW1q6omsyRIqkwswaLLHYMiZarSJ3CqHafIqhwc3iXgrCYsNKi+Kq6oUK2EI2qgVijmJ86aKKuiJsktNivlLKSl+SazJnUkCKYoGW2Vo63RIZYmTKahLQss5Cc6ri+uhZ8Aq9cuBK0IHzOtWC7mIxQqX6gAlxcqiKbxmAcjaiyGLfgihay3r+cp5KjiqxCsHiqTKqOsBCqUqZ0kqaVxKhQqqahAKIYptSwkHdkRbiPMLHUpzKpJp5ys/yU3KhIfBRzUpxMosRd7q2IsPCr3KYyuPK6prL8c4JRUoPAmbaxKpxgoLCUGrk8tfKfWJnSi6afQqAmt8arSIxuoy61vKLamNap5JM6jBiinqYCeJquZoz+pHKovp+aZnywMllotcyRaJq+a5iDEinWbxZSgJawjZZLmKkMZBjFeJswiRiqnpeGtgqhPnmWulSZTpXyor53cprAiyyu0riGkBSthLXWqkZ8IKYejtSnBIAQudSyjLCOlbKhyqRikDyerLG6mJ6jnIZCo2KlXrFAkWqf9LbIsr6K8qKqsBqlJLhguoSY0qAWooKZVJnen46otsAAt4qcTKxCjRx15Jt2pAi8kKYqpVymbqqasJqXVKKopECwBKWAkuh5YLgisvqPQLNahUycGq44q/69VrSkqpyq0o3SrBSuhKNqZuay4qoGhnZk2LakgfKcALS8utSk1npEsEbBopesvT65UrCkrEqrcIXEkJqgvI6ulxSxYqAeoUxuoK5aoIp0rKdYovB+Jqx6ouihyKSst8yvCoC0h66uKrB2hMijnqgQkoKSAqeUjGKeuqgOvGKJaqI6w6q5WJUElvaXtptIsTyOqqIWnTqnOKmWpfivBICYi4aR1n4Gp
    Business meals out are repaid up to 100 yuan a head.: JCS4pJoc16QoKfClsStnqK0hCStgKu6mCKgSpSonZSyJIgChlRzqKiypEqYXrDswJh9KFXElsSheqS0iTC2cJzisMKjzqwkjUqzVpFmoAypbLYAsBSqeqygs4ygUq06liB89K0QlgSidHIwtQKw9Kr2nNaaaq/kqFJpyqyorsaC1mmIcM6o/JO2pdaixqsSkXih0rUEt5aj/KCWokawPpBKk7Sg2Kq8g1asrKQ0tgCy2KdGmJSSGIUcmGakoKv0ktaxDJAMnlKejLRknjxpdr1SuoKC5qmQvA67HGiqsjS5QIu4ny6AHoi0nHaZipVajmy24LFcgl6zjrpUor6jDrPSoIC13LGyr7ik3qKIjVabmKDos5qDtKGAnIS3tpDGhiSFDLWQdZarfpDKsfyedKgcjfyMOqEkqoR/uqzYtPSpCKgiu4q/KqkEVNqDgmAop/K3ypZ0hziT1rz8vGapaGMuoeaSOqNesbau9KEKova3WJ02nz6dDKJCn3ig3rKaWY6qEGpWgCquupawXjC3dJL8piyi9I1chRiV+JCah4R1FJkopA6aQKLEn+zDLJochfRoopHGtYqYTId6uIqE5qTWp16RhqLMnaSzeraslfCuxK7SqmCGyIh+jFyZbmGksSirlKhakHKTbqPqbXhh9LEWnOKR8niKp1KgMrN+liajwLHEt7aXhpX2uA6e/LqEuK5U1qsilD6IAJZmlgauFr1stAKeLJwqmVyE8IRGqny5tKeepWyvVqIysfagSKjopNysrKJckJiSULeur16DuLDibFCerqr8rtK8YrOIqAyxflySs6irqKDwk4Kw5q26oIaBnLf2cMKnqLHsuEyqApO4qza70nzYvL66hqXws6qnhoDEmj6dvJLGgRiyWo2uk8ZgYLHmlS6h4KGIoQCWtqqWq4CjPKvUteyvtpZ+h+Kqirpmm+CoBqg2k+aKQpzUnU6aep86v7aRiqC6wnazHJ1sfraUoptAtQyWlpsWmy54kLHaqOiv9JXsZP58rInyp
    Every team has an outing once a quarter, with a: gCk4qgyrfqsXEjQtMStcnZkqX6pJq4qrlShKKF8gQiLoJciqji62rrma5aYerwAqrCzZqREcpCdprVqpCKG7KFotdCqhq5EjvK2bqRchMy/rp5wi3yz6qTQm1ixlqjEpfiqzJzQutChro9EdWhqnLSGoDSnBpxEkxC1dq2GsDioOrbymMqYhLEmouqqAKJ8oGyXTpmEmdi47p9mqoxlWnqys5pHpIOuqrSngprUrYiqIKWGmwCn9Gtcp+6nqJp4u5CE5rNkh2i1NlTgk/Kbmpc4juZrlqSImayClonOs/S0wJNEnCqr6HR8XFKYCJ3YrjyZuo80YAihuLGwt7SncKYSoKaJKKg4nxqrzqJeg56u/DCWsJCYdJ4gcgygZMBkjACUGJoesFKA9o3us4KjlI1qqw6X+FuKpKqnnFP8rwCFsoQIsFSe4q46oyythLWSmF6rpq+ICiKsonFyhtaghJButeagRKvOkEJ/iKiuk1qnbKFQoq6lEKB8sW50mqwkoLx4wLjQtriuMLlspdi0yqqys2qagq84jXyRVKwaiSqeiIPyqfKxwJ7mmHqIyKZQnJ6q4oEChXSaBJH4miCU+qd6teRpUKhIdniloqjYlgCqRpQ4kA6gdqHqqGCy7ovmrbirbozKoqCALoVqquirRpQeu7C3ZH8usk6gCrK2s8q69JUKnXKjrKxYeVyk0qfksXSwrrFyt4iySnkcqspQFnHKvOiWnqlWlK6pDK7cn4SBBpMoogaRZJQIu5KgupCYsCS2rJCmskhs7rcUZMq0WKV+qPazaqrIsg6oFowgoSiw+sfapcB5DKT0soKhNLUUseCzfLo8taihWJ+gdNCj2pcSlGiwAJgwoqCtSrIslDrC7KVYqSyl8pLQrYq17K9gkHbBfLEKslSn5qUoiYaogIL+gRSBEq0iocCtFJ5Cp7ananxGu5yboJCetiayop/Ws8KsfqOcmfiYuKY+uNKwurvmp7CQhrYCqiaJYLDgqcyljLLKdICWZqlOmNiR8K6Wg
    Every team has an outing once a quarter, with a budget of 500 yuan a head.: 9Rk2paKquqJUpHEsEi3YoPQtrqULpiCr8ypLK7cm2Sh9JtCtBzB0pDgkfajzqYAucQQUnyEtci6SqkQnVCnMKasfXhZBq9ChFKwZqOqq4CvhJ1YrNCyKrHUt+So3qVEp9CguLa0qeShjH+Kj6az/LCiYtKMJrFwro6iaq9okOiHlq7GmESjqKJipEasWpp2fZCsvrEsohS1PHIupJSfHq9GsGiyDpTWoPx54JXMwJSgXKNilTifLKLEq16nEKtAs0Keqq4qZ9KDzKJ+dealEsGyrwp1aqJorRKheqeiqHjBeKFct0KCsnOkhG6X9IzYo5ye5oUGkjKLCKL8oZykQo4goLSn3KMapoqvvqKEkN6y3INCimSdXJ7mOOyyGKSMoIibeKTyt95+CJemrtCdaG3Ai6Schjholfp63prIsDAo0pDai1a4kq5+oEiP3oMWiRK1nrbqYG6pnsLIq3qhwIoOtIqjEqOmp1aYPLbcZba7ppCWoH6ffKKunSh0SrgEkJSkbLisswSQaKx2UrS34quOZvJxGrrSgSykeKmwXiSgjJ86d4an4m1gniSqpLvMleaDdI/0oqJx+LeEiCasLpwiw3BgkLNMiVS0+ol8paSZkIzibbKgImYScuSjzpsyYySzMpvIgvqKTp1enc6esJ2asQSsjom2uza0NqbSvIa6lK6OdvKgKJrutgihTqbIwWayIrxqsmimXo46l1ZgxqyeluCypqCWlkiXOKxUiNCgCH/omCirKnSMqEqcOmDsnmSwmHaeQXyjeqtOrpq26J14kf6bKoWEuWq3ep0cwPy9DqwGrcyYrp8UrTqoSoVOkUyQELVEmxaJOKLknJy2Wpkcl1R8gKvktzafCqx0nvawqKWMroy3iqagq+yXCqTAol6gULBakVqvUpDQp+yYZq7qoXqeToK0oZh7apOivAa5SqemuUiaJKCKtnx5LocIoQKumpLOnjqlYKluuh6vXqbus0aYapYEotKMuLJEmlizxKnaktR5PpMmjsyVBJQys
    ? |-
      Every team has an outing once a quarter, with a budget of 500 yuan a head.

      3. Expenses
    : mCeWpWCruqbdJOwrYSwzJXksPqA3JzetcShTLNslICtUIyytFy1mqHcm56z5qrAsrCpooowqmSyip6MedSmFJ6snjaZvqRuiA6zLqUqnBjDGHowsgyctrDwsHCx4pR4k7hU5LmUsRiggqIWmyKoeLQEhoB1+rUMr5p3Xo4WnVCPYqlin2iNzKBqs6qCUp46iMiaqrrMrFy2CKEikOSkcq+urRygFonGreiRVm2wwWCqEJkaoDyveKEcs4KowKhww7aEbqoIhPCyJKB8mp6eCrf+tq6LuprQrjqUeqBKthy+tIcQsAKenIRAZ7qXvgpokUCspgXcpRCR1IlsnYyiTIfomoiQWKrGnZK1lpxybTqsjG8MgAKNTJKuebinUK9oonyN/LN2rIKQpHJuqvhwQn+olZSXDn4mlzqQdqcMrg5aCplCaia0+qnWoximFJOahoK24rUycTafCrqIpRJ/ImTKv76R8rCesD6TZLHKksK2go+2olKoDKCmnBKJxrZoiNyH6LX0sWyAkLPehxixYqkCgmaWwqzoZHSd2KI2gUSOblFWgK6n4lCsqZykzL0Qcb6J/JaAnSCJiKg0dzJ2PqX+uOCw/KxAaOy4uqCUnVJHGKDKhNK1UnuWmQSxWn72ofyuapXAlpSTipHumhqYWKLqt+SxzpbyvSq1GqTmt4K2HLDEY6alNJziqRSO0qJ8wBKSLrqCohSeLJCKne6EOr6+o6iz+o3enq6JBLdWkhynHJDiiwitmo2MtGqTmm5MqQSlrJEWjSCjPq8Kq/q2/JH2iGqllqkkwua0BpIkwPi1IrdisbSZzokctJaxiIuUk9SOfLa0oFKKWKwEqSCwhrPUe7SNsKK0t6aTkrA8gSaw/KmUsNS6fqg4q1ybWqSEpIawZLQip0KqipXUrD6j4qcihead6pKooYh9TICuuNq2CqAKu0iMCJYar86U+maUkmqliIsmkk6TBLNKtOK6dre6pWqSjnQkn0qPXKewoRSw3LD+ly6UppKKYhqaCJr+q
    ? |-
      Every team has an outing once a quarter, with a budget of 500 yuan a head.

      3. Expenses

      Flights on business trips are booked in economy class.
    : MS2XqJyseKYFKoQtwCwVHF0svx3aKXwf8p0OKtwqai1GJ0yuUCi7pjInGK3ArD0vNynPoOQpBycsqdobcSfIK28pFp9spRSiiKlopgmgIzAFISgp6yVjqzgsdilzpcyNAqU4LZIq5J3HqfKcoavqLLimX6SGrdkoQ6mgqy0nBRxTrfYcfpItIH2syaY+py6nbKJTrLconiweK3Kk3ylXpnGoOak6oqGmoKUIrMMtvygGJF+oPSywGYUqqp6jGGgv0aLXpAolMSvXK1EpBKSRqwWw8qNDqashmSb0qFeuxi9nK1YqvqcrJUqdviQZoWknoik9nr0tgSguomEjkSQYqNIjDKnCK16iK61qpoyWOawspMSS26ZoJMYo5ywDLHMrLaCWK4ekxpwdobOu8CCaJm0nlqABG/MVRyKKqXEq6SfbljKn560hqK2omisLIcKg8awWrP6la6Jpr6cj4h1QKEKsrJwXre+uFSjxJAMgK68SGw2qQ6mGpGUitBAvre0nvSDNLroqhCR2LkOkrS65qJyiTJ0Mq8Mi3hYVKaKlfigIIR0ccaVsJDcolin+Lp6dZCPdHEGi45zFIQMo/SRyp+6uvCjvKPskizBzqcMmAKnDKemnQqvaC7OqPywZIg2sLSqfo34iAiCepa+o9abcIWOtRSuDqZivXq36qtas7KuwLP4kVqw1KTOr9R1pKVQxAqQQrXmlL6W4JACoyZa7rsKl3Se8p7Glf6onLkemJCk0nXup9iroqP8rR6lxKjYtgiFpIAAglSX+oVapsK7oKEanlR+PqvgvbqzCGOstgy0vrgutMCmoqHsprKbLof2k2BqFLEgol6YQLWUp/SvSpwklwaQ1LTgttqcJrdKhWqnjKGMq3iuxqjGYmSrWp20rv6muLs6eTxBaomspUKlcpnuc2x6upukqdyElJTytjKrGqEauGiqnnY2oI6V2oM0p7qgpn1mhBKupLQevuq+RrKyq1SY/po0plRr5oT0s3CplLRKqaamyqHGkFKWRJzCu
    ? |-
      Every team has an outing once a quarter, with a budget of 500 yuan a head.

      3. Expenses

      Flights on business trips are booked in economy class.

      Hotels on business trips are repaid up to 400 yuan a night.

      Business meals out are repaid up to 100 yuan a head.

      Receipts must be handed in within 30 days of the expense.
    : Ii03oyKsBah/LTcrQSsSHMsrlSE9KiUleRztIiEs1CwIKUCsPij7HMKd1qvxrS0xZix5FHwqhpuPq+ElrCn6KvUiXajhKNohxaegqCcj+S3+IXkt/yJPrM0sCyzfqYqhbCNlLxUtpCVNqPQoya2aKSakrKf9quMoQ6pArE0pKZ96rZ8mbqoCosCoyKcCqmmoAaXYrXEoPSyaLFCnOqBVgcamPqp/JXemTqDNqQMviy5+H+anTywGJmkqsxMopNssC6nJIfEjGSeNLbMsoyM9qCmwIh3Vo30mlycvpGevhS4QKsAp5aZuLZUnMydJqL4gKCxgKU4t/CMXrbso9CELqYGnKpotKmkk1ag/qXaXHKgXoqUnD622ou4sKiozJYopDSSYKrUgwaVMqG+v/qPxKNMp0aQ8oaki5SO3rKImsSRwKFionKyYqHqjuCmAJCOkTaynqr+orJqmrkEjBKNeJeWquqEpr6+tE6nKKIWkrK6UJlGrfai5qb8orZ6/qzgku6EgKrgnfJ4qKOGqni2FoDwhbqGRqAmiuyCgKJqhDyxrI1UeGiNlIakpsy3wLsELPx0ipsqquBQtJIOixCmUpMSr7ihGJiKRWDAGqqAeliYNKDinPKyJJWetWiwNKP2qqS0eIaKeY542p7yqMaPamQWtnyi8Ie2tRayWq46poaZtKgMok6uGHemqoCJ4K6owpgz+q+icx6loKGKsjqcbsRsUvh0vGCio06pVL0CpOytGJzipPi3cqMUpvapIJEcs5CAdJleBWCkWIAWqjKs8K5aqPCnMrM0tE6yQo5QuVigzrGismydHpTomcqyKmMep0RweKFIj4KN4LlMsgCmKozkcDKy1K/IudqpUrGMdvqkYJaQoWyimqwOdOixSqyApxagSLbSiFKUWoCUrCqZRqEUhgSkFlTMqPSU+n/qs+aZ/qbirlicaqV+ri6QBokgpKqmxH8qojazsK46v3q4CrNyoPSuUpfQpAyjoqngoySa1Kyqpl6mep2CmkKuDpA2v
    Flights on business trips are booked in economy: AS52qs+tU6NwLPEqECxaIlsYwSgQJZsvm6qJqCMnXS3fGcisFqpMoHknJ6E5r/MrPimEItcYwKqOpDqlViBtLLAtCSrHLO+lO5spKZwsDiZSKBOqfajkpdAmWx+rJvAkvKhsLPMhpKlcrTEhAKxeJt+smatGmaSo0qBUrOoqtKVWrcsjQKfspgKmmCdqJfeqaa85GU4kOixQLHOmViQ5KaAlQ7CVqJ2cH6zFrP+biKjcJw+pJSpJqYcPwywLrMIdDKHEJQMu6ZxJMJwvjSAjgUGuHqXlqUasuSwMrL6uqS10LEmbNq3uLD2djyxjKZqjPqk7IHYvuSo0rUCmxZ8erN2VO61ZJF8XHai8n8uniKodorie86n5jcAsLS4JLR8mRqCCIcssDx0ICA6wJKT4Jb0jpqtlHbsegCqAmJocHS2eKcid66l+KuSlZyVcpkIf1aNdIO2uTRYNrFqmZKT7LKoqBKUnrAGu1iXIrSUorazbJ9Olg5warTEsbRsOqmMqhBQzLIMshYM8LHeiDTBxKQoiKZ2Jo4wnzKV8LKWouivFJm0ooCxLJy8hxyKGKHykrCW6HjuvdqVxq9Qp7iiZoCKuHKpfJMwg4SgMpIIejqxdJ+2r9qOvowaojCUIJgSt2CDrnbuiW6sNoSSnFqLOHs+tDSDnrIWpAqx0oGaoHilaKG0v0awdHnIeQCeOLkMsLR+SItEni6lKKQisfKf0qYIn7anbH3olK7B0LF+pkitkoueqpi3vruKlqqtUKzksL6s2J8kqsaeHLV4bwKxqJt+qpC0kp8IrgqDqJlkhPSbYqhynPSjgkEQjjihOrDet46p0qJklGp1zKsUliCm6JUkhmKwfLPUqvKjVqDsjxiRQJx2mragrIz+tqiucn2YruKW2LN4pgyw2Jf0q3aXwHBgodisknlIiMCtQJeimTpZiKgKpfSi5qOEmTqgQqSYp1yazk8SmXKwcL3WtQ6tWqSifyixzrOYqoCsMrQ0sW6ixJ7+qdCV9qZ2qY6V6o42u
    Flights on business trips are booked in economy class.: wS7rpT2vqJ4yLIUsHCvUGyccQydpKQkw66uzoXAnHSzVIDusO6jsn3wqXaLerU4s9iYHIgYiS6q5Fy2paikPLYEuIymWKlKjkZ2oKZwquCn3JSut5Ki3ncQp3qX2JaqlJKgrJpikW6y7rDccJ6vpKo+pZ6oMqRiobaenqyosKQh1rjwm651WJ+uojpjenbGs8q3kJ1MmJC3hKkeogimwKAwoubBAqNwkpKo1rJCftauFJZ6kKitMrBygOiwpqpYgXaPXlhstZiUbL6otByAcIoCvf6bEqousKC03qpCsNywbLJWnCKzXK7GjCitEKWIkp6SxH4suYijQqZGqG6EbqkucYa1hHXcn8KlTI9GgLam+pjSmy6iTJEgsoS5MK4YoB6zOJI0oVSTpoW6uhKdLJbMj56dpoSsmuSx3HkMpNyxCILsllalmKgaVuyLlpyWjjqMIJn2onxscrQOlJSS4LQMpZp+gqlivoyn2rg4pja2uJhulsKEbrtopDioMql0rPKdDKQ0otaImMDinZi7kKFyodyYfpmUknqhOKoGqfyplKYUobip6JeYEASQZKsakxih6pA2vrquJqpsoSynppguuqKi6p/soNy5rqQ8k7KruJFWn+qbMpJupainCIuOtB5yZo3Oio6u8kzMbIBkHIjOsnCFOrbOqFqpbpUKoViSJJjYwxK30Gw8je6LkLj0tVJ3am7AkzKp2JMipS6BVq+cqe6spqGcmFa+SK7OpHCvkp9KpEyqBrduj0aqnLRQqxatGHmYqS6fKJ3qiX63BJ2GpiSugp2ArJKZ0KlOg/CcMrE2qzClbmFKksyhbqWis4qkKn/wgCaUMLGwcpyhrHtEhmqxRLbArUKo1pnGm3iBoJwyijKkKFPmtfiwGJfEspqP2LmAspivLKgEnK6nDJnQhcSvIqMUoHynLJxqoayPVKJGsZCs+ojApCanSmeQqKqItqiGTuaxFMGWsoKzLpHMe7Cxdq2QqtSzorkgtp6XsKgmseiAdpKSoBZzrouGt
    ? |-
      Future Tech Ltd. Company Policy

      1. Attendance
    : cyomJ5sj1q/romEnKaYCJbCdRaIkKsguGCxao1IqRJw6Go+sky0JqEGguq+EKFSpDSgkrLIYlKOZJsOsz6eTJFSp2iC/I9sp0yrxrI+sLCUxpK2nZCoMLFokGagPJcaqo6xvIT6gaqkdKbSkRiVzKyckkCsWrOClkSTsry6sliGWFUArD6sIJAKmJKlvnkSsSaw5KC6YLS05KRgtJC1OrogkMygop42si6p7LSWpiaX5qFcoiiR6pS2gEpmYIa0pnKiTqYqRVS7VHowqsK1gHLSlEiVgJ9AmkJYMIxag4aQfqNCuPp8NJzqk8ylhLuOqex9iLPAaT62YqMqniiT/IQmuLClZLMgkPKgSKqUYG6RNphqpG6skpCgo1SxDKO8hoygTLAolMaXKoVAkfaK9KvIdFaovq1crq6NDItQsQSmKpN+nkC51qTKdLavNJFekj6E/HHmlEqfgqVaq3S2BqugsgqCJJFqs6CSfoiOYXqzPLGiteCS1KESlqiiGrE8cbyPmKawka6a6LUOslCxkpbepraknsNMvragQorwr66gWKLyjIifZFe8ggCpvLWCnuJviLxOm1CgVHcswVij8rOemqCzcq/OscygYnqofVauzLrUmVKSnGl0t3ivorkCoziC4qYCsOSMiLm0jDK1OJnqpYCqtKPyr6pZYrBUqeqw9pygsFys2photSK1QJgUlQi24pmCmpyYNpPmbxqKBrSQqa6WDrHOtaStoKkgo1y8TrSsrXCf1LBocfiR6JXKqKK1rJJoo0ypwqUuqAKEXJgGrZKoZrJSsMCuYJpCkPSnDhHUtNiTGqlunNCh1MKmqNCcOrEKwpinSJ1Ko5aowr8+p+qq3Gq8egy0tJteqCKRfGSShtyCvJZyo5qOjKdWieay+JdGpwqenLXgnLSbsI4qowyRrKCcpkSyWJ3uvtCh1qoOrXKm/JzqlTiq9JvsYQKsEKtchWzDZLFIk2Qx8qlgm8ahcq0OsPR+8ofgqBCcdHDciTK55IlWkoKkUpWUp
    ? |-
      Future Tech Ltd. Company Policy

      1. Attendance

      Working hours are Monday to Friday, from 9:00 to 18:00, with one hour for lunch.
    : KSSilcYrPKZ9J3co3KO6qbEoUauci0gtTKcNHWssH6sKL9Wq/ixVqvOcNqyWpsQVjC1KnqEpnSE2JR6pPqdJIbsVDBOoKFwtES3sq6umNifBCxaopSqRIIYlZKrNoFOrq6SBLGoK1pj5K6Emd6rTKvInACFaqColj6ayrC2nqykmoRIr1KxVoqOpSazOrOupJKgzJIWdgC3RKMOcvyzvrLGkcqflJDWk55esJzupLi4PqaknuiN6pfaslCSpILGc56MRFNWqYyy3JnYpZ61JKKOj8Cmcl/CpVqGOIlAoTwB0FmOvlKZALZAmYSHuIP4XMp2nLW+n8qwlqHWoaSWUotiu8JV+KnEngSmlGBUn7J2/KTmkp6Oxp7Ep+SwOo9YcQC7VLbOgoaxzrOWsBaliLV0oD6uvr3QmBSetquonlyXwnWQqqyt0qcMoPp0dLf0gcqmfJF4or6qtqiqr9yzMJyAsMSoeKbWneCrpqE2qUKyZLTiwVyz7JIkgOhs/qfKp3BwRKEWk/qiiLAupnC3VpGgoSKUOrR8wxSaTHuilPx3UMPIlKSgwqNwnFSyyKpCXJiTvLeOlmCSLoD8vORvYqQkoCysTsZmm6i3TokYpKSjFJ+ki+aiXneihmiUMqxaqPyxxJDGtcCeeLDaie6zlpPAq/SY1KmSos6yyrWmpva0SKLgkIChhpfwgCaYSLVUk8C1RqgEnGqFBGVWh66yZqz+pLaymqo2vhiavK0MlpCq+rNim0qhaKhojB6ilLfIeh6RgqC2imqRApSyrSir3LMGnYKJFreWrYC2FI8ul/qliqmErVx31rPauoSaoL2IsjioxrPetaCnymS4s86RNriylyazDo+qr0yfarjyXW67cKE0lNi2rpqksp6hUKt0kdaqtp+GoF6g+LSkmHxqvK0ql0y3wpMYs2ywRI9itaiWorXusx56oq/unGinyHB4pEKysppGglSg6LM+sRqz7IZicsqgfqwOoMSgAqAUsySu0J8CgHapKoNOj6aRXrMIe
    ? |-
      Future Tech Ltd. Company Policy

      1. Attendance

      Working hours are Monday to Friday, from 9:00 to 18:00, with one hour for lunch.

      An employee may arrive late three times a month without penalty. After that, each late arrival is fined 50 yuan.

      Annual leave depends on length of service: 5 days after one year, 10 days after three years, and 15 days after five years.
    : JidQG+soJqzdKr0qtSD3pjYraKnhKT0skaKFpLEoeKizLT6s+SnUqvUkfasipgUn3y2qkscl0yLOHiwhBKaYIS6iapS4KTos/yvcqTKjyymXpFyjYSkypAolKqk7AIytWxRZLZQkLCPgLLoqmql8H+8qJ6TYqLcpF6qWqZOkN5aMqvYnyqsGrH6o5avcrFOtMK8XoSOozi67LIIh/SklrY6g4aisKbemc6mWIjid6S6DpjMobyx9oCuoyh4AJtcg26emIbGsbC2wJkgr8q0ZJomnLCkkneana6HxoIcjzRo4H1uuDKefLzkoUCjlkuko0xSLLiOokKthrC+WZCUzoC+uISEOLRkqVyexkM4orp6GJyEkxatTq1Mq9CndpH0ncy/mKVgk7Kqsp5+vpakKKvUs5qPZrm4lMyiJq+QkyCTRCYcnFi2kqIkpOh7MLBejOqZTI4AkGadorHus3CpeHfUrMCsmIRCrPisApyaqmKlLLnivEiiZoxUj85X4qDKoGyaqIE6lAqmMKeSqGSxiIaoqlqhNqhItAJl1Ia+lT6YQMXImsSVSqHcsSi1yLUygRaKoK3CoVyE6IbctCCAEqhAquyuZrnwc2y7kq2onXi6tJL8owKphGkKhESz3paaLRC2xJFes/CZQK6uqw6wlHLYqYCB4KbGrFK/LrGurl63jI24plSQ2q2+je6NjLeIqSSz0q04pWKkvoVKi4qw4rkmmhqjLkSGuGCiWLHqJzClKq7CmJp2MKHMgUqAzL1UakguEqhaEmKHTqSSttSyHK9OsQZ3trn6tAitNk16il6jIqm8n8iiKrQmviqK3LvwpASwFqx+txiTLIrItBavTrDakN652HXQdfirArGKgtK2cLK+i5CzVpz0rPKdnFHclXqz0o6mpYqk9KognNybTKM+oci07oOgs5SlpIMCsKiiGrGqs3KaFqGgXySc7mo4oPayQnROUYipLLAGupqz5nswi9ZK0qkal5SD9pigrDCOOJiilkqy3JLGp/arTqXKc
    Hotels on business trips are repaid up to 400: oyzjnmqokipSKAIcypXGGkghhCn/pqEpgitpJU8s5y4FoXIQm6DALzim8KrWrBMvCivvKX2hRiQsrBsfnKh4HcyqXK7yLCUsoa2XKL8sPCpOJAYpDZ/fIBUsOR8KrD4q5yh7KrAqG6wCpA8oyLBhIhuoHavKqAanYavXrpwsTSC9qfgr7a1dKPii1yAVqLKoECFHqbctxSGpIwejv6y1FNApdak/qnMhAx/HokYuPCl5LFegxiJ8JLwkeCkSrMyjTay8Ib0rDq1bML0tZC1Xn5ivwRl2KBssPyEeJeSsICzhJqIs9aA8J5woZSYSJiohYytmKrcpwKiAsPskNCRbrLGm9inenbGk8xiaqFesmCUkKg6ss6zeJ/Av2yv7KZSduR28KKybu6CKqL6is6QKKsSl7aswIqokWKREqkQs0Zl8KlSrmwcIIHSnLqYFqAmRMq3EpmaqwCkWp1knhaHIJbqkxiPUrBemWLFTKb2qv63MnoYnX6u/rHgv5SVUpushRqdKqCEqky0JqaWkVyujKBgoOiQuopwZJih1Ldkn2S8eIgGgQKT/IVgoWS+/LUEitJ45rcQd9aeRn7+eQSI1KDinKqP3L8yoW6mKpI0WiaWaII+k+aixKJyrM6XanieomybfqKSuFqrqnlMpDSsNo7iqyau9J4ir85vPIdqlISjlKOotPKjzKMSjIi0mKbsr3CgqqWKs8KxwJket/h4er7kpYqwQKvylU6tzKegmSiWFkl+d2S2Kof2t06TXoPssZao9pPwceidsmXKlM6x4LBeqNiWYqx4ZdakJqpmlRyh7qO+lt6EtK4shnK8Dqv6uyahwKUknwSCPLYSoL6SpK9Ed+qkJJqMsxqvyq5knVCsqrnQniB7jpvehUypCqqOkzKHqKdkm1SRmLJUlrioUqRsp3CgkKgUs+SgEr26pq6JBpMuh952ZoxIqbh2KrOYsYiZVq9irIKxFKSCsMatmK8GhAyW6rSgfwCrWqlKps60HKLmjTSs5KYOk4qnoogyu
    Hotels on business trips are repaid up to 400 yuan a night.: zys4ng+rtSZCLNkhZigYJW4nIiwuIQIoiyc/J7QsoC6AJE6kFSSXLmigWayLpykwLiY6KfkqEip0rH0jcacGKKyt2K4LJpcsVKyWJYUj4CbpK5wrtiWUJXgrRCawp8shxCYpJ10uk6uQqgoserBKK+ah0qWMqOWf16q2qqQsWiE8qCgppKwQKXumkBr+rMKqXyoLqxYoyiWFKkymwKoZFY8oLKaeqQsFkBxvJowuuCnNLAml7aLNKcugRyxoqQepiazOJiEpS6tNL2Qt9ilyqVuvI5w6Id0t3p4GIPCtti6FKTYuYp1tJYMoKSTFJ68jPCp7LFkngKpTr0shPqBKqwCmiyzep0ylsSQgqLysBiWBJE6ecKx3IG0tsCyILagnNCW9JbCkrqinqW6gQ6XCoD0hpatNIq8jsRnsqF0mbaeyKMapoas4oW+koKm0pjoXHqyzqeypVCMAr2wpJ5CXJSSe/p6lrbysILEWKnap2axAH4emRKyXqMEsqhxvqXKgUaATrCMjoyi3qkusLywKqDkroqiBIPalMyMRLE0ofS/1o8IbL51WoL4m9zBvL0ik+RmxraKooqfYKGipFKYTIU+oCqcSLp8i5CbtqT+gbBaqINeo/akKKU+rpBSBpvmjAS2XILusk6z1ohGhJyhYAkGkJ6q+JZKqH6srKKep6SC/Krwub6dZJTGU/ygiHQcvTyTSp52rWK2mJOup2qoQroQtWKmYLBqmAqb2KhSneCrDJVMntixRGWeoNqWfnSYr4iRGpmwclh6lKsyqLqlCKvOoXywLqZEWVa3arBwgCyr7nGGrWhtiLCOkpa0apoOshqZFKEkia5rUK5IcUSL1J2Amx61UliYq3q+aqhckFxrYq0yXzSU8qckgAS9xq2mbGCMHJ8GeGKnULKwm5CzKqtoonC3qJ7UtrikTrhWpIqf9qWee4iRGjV4rd5wzqCIuXwFFqpOsJ6sJLECtOqkxKBeqeShYqncokyShrOGk7q+SKKukdipOJhklNKj4pBeu
    ? |-
      Hotels on business trips are repaid up to 400 yuan a night.

      Business meals out are repaid up to 100 yuan a head.

      Receipts must be handed in within 30 days of the expense.
    : 9iotJGesJCARLu8dVibnnawo3Sg9KV4oKyQVm4MqdCt0KD+pKCYbLRqlIanXrPwwkSzNKbEr6pHBrPAk9SbDKXep+ayKLMorBKUqqCQq7Sg9KI4teCf/qEMt3CjBqp0g0iSLLqotByDUqMssSrAgKR8ecqh3qGQhSKvNqi0rdactquMqRa0ln9GlJomYq7ap16dwruAn2CeVLPSnhKxdI1OjiKS3HOCkj5uDIYIu4i2vKGykHizAKDkjLSLipI+ivaykJjcjZKe0LjEuiyS2qSyuISYxGuEnBh19IOmtii6eKncpuaZJLT4p+ijgpegmGyqxLA0qtKoTseYgxiNwq4us/CjsJx0hmSGbqp+o6h8kJM0k0649pJouZiuHnXApoSmuKJ8ZzqbFqRyt6Rp9KpApmqkIn58ofyRFrBIlpBQYKluhy6j7mxqaIRtWIXKPmqyDqAamsyQurmol1KL4IPqoXJIlsPasP6+wKjqqAK3SKIyrIKjVqmksDCgRpjSkSadUoDcagaQeqTOrwyxoHkQrqKGgIKqorCJFKYkpiiw6IlIcISi6GAIpvjCPL2MSFpS7q9mqpBxAIT6qBynlmpqnCyGTKDUU4iroqnOhAyj+JZ+ptKwUKTKtNCjYJWiowS59HN+qj6fSqEqo55jEnTaoCKNsIEmtzar6GbWnUx50KF4tUaptpa6p/yNqKoAuLyiEqq2Wr6wsJays0qw0sfAqE6YuK8Cn1qgALTOrJCx+JRynNS6LpSaZ3asiIJUoSSUsizMWHCXeKZKr6hU8K0arIyfurNEoYayyqBgqjp+lpSipeyYCKhClwK4ipdqtBabQIYEaZIx6LPsp0B47IDGYx6/eI2oupK12rAwmyKHBHh4oHJTypGqg7yxhrPYg5ZlGKOOjEaYtKY8rRyXRqqYpGSxIKXkuzSe5rBOpbR+BqR8jpiiQqgSc9iBJpNoqhKVZpGGsHatBJYqu96zoH4OnvCuOqoooHisArVCjC6yoLMOmACTnJI+k5qp5qfut
    How many days of annual leave do I get?: SSSuqAQpbqTsKjgqwp4tq8siNKoTHM4ojKz0KAyhGKRWJw2s0Jw7JYWKz6EUrs4kYi9CLVSqJqT8oTsr2yk5jRejZSBfKcscrqjanKso5CmcpK0gnyb5JcKbAik/p/SqjChcLuYtdp7FJMkw56Xvpjanf6gaq2IqO62PJNmpKKUFrggsBRZdrrmUpqwgrYCjaK1uoumpmijzLM8m3CijqjOl7awvJkMmAqkgp+MebjEWKhqacS86H4sn3ahppxeieyUjIwOkvStboIEnWp7QqcWsXCu4qGOp/6TiqHILQCophLaqGxKZLa4oTy4UKtQuuSy2J+0oAya1rqIgUyVJqg+nnCF9LAgu2qFtpaOl5xpqLDElZymhmSUgthgCqm4tQCSnqAksBqWhIeyrkalPLekthK6RrD6kNRYRrPqmrCk2pCqsKioKqbIl9SiSK1esIapcp68iGpwgLZisnChSLQcrPy7qndOpgCueHDWrJCSIK3uoQpzxpLApb6RBJ1GpJKf9K+Ojnp6hpB0gCSy3KtUr5aPGpWOsgyQ9H9upnRlSLUeo+6fFJgkxKiy5KROdl6cxrgCkrhwOqHupeijWp/8ihqQ+rNYn5i4zpAskAzKmFlMsY5pHqsqskqA/q0UocynSq1Eo8ZTbpJ2lCaYdGOkoj6g4o6IY9a10pf6ri6vPnHInSqmzq8KtkKU6LTkuyJ+asIoqS4xiIyYmLqt5qj+l9Ss0LNaj4qwvLMYpQKlGpZOva6vxIr6lqiQTLDEpUyp4ryqfoSHhreQYXqi+ICqu2ayUrGioTi1iIeWqRakXrmeo3iDCKMyp0Z1DoSap9C8tKo8mKypMGfQlgSESrHAsZCjfJnMiAS0GrQMncKzPKOgoFy/Yp7kkO6JVoNqeeaCzKPips6izqu6lCKN6oimmPCpxpdApFKl9JJymGB7eoSeqJ6EjpSIiTSWfqJko+Kc/LIcogyoaqE2w9K6FppiofKRGGaMcVCj/JIknRiy9KVccg6j8qo+h7ai9pcCq
    How many days of sick leave do I get?: JyhtqYAmHB4aKY8lmCcdqKgnBasup4Uct6xNK3UWE6flKO+trqpzKoukWCQ3qzIlgyxYLhmoLp91qIgoNyoqmAso0qg3KhWJUqsfKsEjsyaupbUnniUuJtQaPitAqCue6CyzKxUtYiMKKCIxvqGfq++p3a6+qg0pTarMKJWi56cIq2Qp051msHkk2KwgrBQkXa/4JSypRSiCK1KeRybFqHSjqaqYJZolP6eVqqCkODFvJfelEi++n4IgYp4zHrqmbKOxJq6nzCw2qh6oop86rGamCyoAJ52ui6CkpnymICx5LDOqLRyFLYiFviy3pa4s0ir5pmQonCpprRyk2ieCrA2kHyDKLhIwLyfspWejiJ6GLwgpIStfq7SkKKRsrjMldCv7q+kou6rRpOCrOKigLY8pAKoOq9Wq5x3sqs+oyCOoFRKrqymFqdqc5SwGK3SrsqfuHPejhh/0LF+rxKdIIKki9y6QpICnlyyXKe+shSedKz+r3JYnH1Ur46IdHX2k+qNIKSqsJ6SGosAnXCrcLJQmMyYoo06sIphLqsaqS6hbLFSozKA+LCQu8ivwJnSoT6t/rfGq5ivfpa6qiSjbpYUpJ6gwrYOkJyxaJG8sAzL2qAYtSyGyqoKuSZ8UJvAtVyYirXsmTyxerEmHLaSdoCYkSCACpCsofKy4qYSrZCJbIMErjKYKqiOp1ak5K1wpEij6rZEpLyGlKZAptKWwrAChSaPALKijrqy8Lo0sdKxbJW+xTamNqBCne6hUJ8uZ4CXurE2d2SeBqpufW6lWqFeoBKwYqhKkeStqF1ipoKzSrFWsCSdBKsepmqFhIwGt3iwpH8MkoCEEIiMkDSzLq6YtI51XKB8g6ysarBgaypprK3ssaiyTIqOTYKetp1oeE6qbKVCpfqjup9Id46MbGE0qKysdpSgnYA1Bo5imEiZzqBOo8CGipaIdbCgpK5gd56KXLTgXmSUDpUuwDa7XoFAbMJRTHmUpOS57Li8m4ig/IWWe/aDerJacCp1RrOqt
    How much annual leave do I get after four years?: RinCpHMmnKs3KDEtr6L6p2YmNacIKxOdLquNKIKoDisDrG2stYxgI6AipKvqqg+nCzDpLhKtbqcWmQgqHCxUIfelqakFIqUnYKp2K5kpmS4nITgmzyRToLmo1yiFpPCr6ykqLbcsXqQjJBIxGKBmqhojkx13rqIpSaz+KcOodp6DqkshGSXYrZymWqsPrS+tELBzrAygDyhFLB0qLCqmo2gaVKqVn3ITJajFrL8jNTAYKEslmy0rIgkpMadJpXwoPiBBIRaiHibxqnsqrinOpqyu3Cb7piggLKRgpNqdxyj1m2ycCKaCKk4lHym7LVksOi+NLguXxxaBrgMdFSD6INmgr6LgLM0oLazMoNSqmaWwKQYfiaHOJcGcVqrlH0ku6qIfqgAo16CbKJipoJuXJesrH63DqV2pCKLzpJCn/SoBq8KwwSq6qUwk/CU5KvKpi6i4rqAkiiK6LISgaypQKWQl2i9Bpk6qyCVbIweuvKT3J96ipKjaG3WmaaQ8pCUcGKnBH8EaxCXEnSiPKypOKsUpnajeqHOpN6fJph+nIihMLRmp+iAdJ8QyDC1uLLaluCjmrbkp96RhoLij/iIxpzQigJx3KJQmyy3FF+Mo+C/IKKApXqLdED2pRyqCrSQr5yodrRUsG6ZGpCAmdqX5J2ykoaywqGumOKwJps6hVKTWKs8ppCMTrD2ulqrJLD4ukKo2r1MrI6uWKNqmFqvDruonuSjiKV4kbqs8KL2kZalPKi6qcalfpfqhVysKLqUhzid9ri8naaHtr0kpdaV/pQGvfKhLpualGikvKDSnHSc5r8CoEyk1JrqmpqFnpLerVCyhLSokMxhRKBqnLp0grEIrnSTsKEAoGyszrAepoaX2IHYefi9fqykl4xiHqdaquKR1KVqqvqjCqGsgliUhqUiWki2HJakszasuHyqXg6Zcn4Oh7KqJpzktaiLAmmIo7Z2XKAktVCw7rOute61dJQ2mfBWaLD+a/abbIQsoOKFnKRse263wqKQY5aymJjOq
    How much can I spend on a hotel?: 1y2Qn4akEioGKj4qNKdbKtgoaiytnX4m3hYKLREqCyI2JAGnCScRLycnz6xwpjEpbSpYKYUooBJgrDgpEB+nKrooQq+lLKAZ1qa0pzgsRC2hpHYvhCp+oewr+pJArDWe+SjsME8v0iCIrCYdfK1BpJKhR6mwqYsnD6PEm0wmYqR4rFUttKqiJZMkuaZ1qu6mcaAHrO4nKyQ+LH8k2aYGJWCgba+NrGWtHZzNE7gu1C5HneqsHCc7JsGrlqjCok8mrKfSp02rhSjbLVcikCyuI+ytkyXfK1or4CjWJimpPCwaKPYaJaPuE3onDykYK9MsbijyJUIj2yx1sZmpqCUWq+uvbhSEKPQqEyRpKjKt5SgwKGWlH6koIc0WPirnKYcYsSOpJlSpfBqVrAGiuSc3JNssH66xqaujpR+Kqzgn9KFzqDIbmCvGqH6pLCkzpaSeHKw5pxAgyi3LGOUo+ZekGqymBx7or7GnR7FMLLGkHaXkrFystSjLqm4vzKlvplKoxKcOKbIjUKReJDmpXCHtJeEn7xSUp/sceSmoKoUq9S4Io7inyyYgHoYplS2+L9Uq7qdtrNkkmSLEpXKgF5sdIiWj1qcILayqxCgLJUaizK3dprmocq6BKKGs2yMZJQGm9CpprFeoTCnxF86hGqVoqoCopJdCJc2srKzcKFOuDineKI4l76v6LRcpMxiJqomY2ye2rW2qRqqlJi+oHI/vrkcXtJOdKDqaY6wtJMWlbqiPoxSqeS31JsAoiKNjrEcsqKfBppeaGSzFrE+bDa2FKGAhbyRXrmGlcC57F9UntaqZpXWq1aj8p7Qk5qWzKwesQ6vgKuEZOCpDImuwH6mtpcCpZ6IOn+klh6c1rN0mRiUkIUstgSy8oeYpyCBwrNseraGRIIYoFihhJzIoA6UOpoYraSnWKigtihwdqzirjqiFrfQjVKL6qIosryL0JNUifCTBmbWpWQikLFQeu6y2I6yq0i1OJxArbizoGj2pax1jLCcnbaibJ2yoy67erRuv
    How much can I spend on a taxi?: 2y8OKFEm4yfxqgymKS0RKEakWSUQoCOnW65MKZio9ByuLiStYKTsIYkn3qnNn0ImWSiQKqGsBi2XpcombCUkKq8uzKeUICanWycLKPctRaMZHgQoVqxHpnsowSgYKGOjjCwUJ9cskib3J/EgPqwbrrYgCqmQommodLC8JP4e4yUUqJefrSU6pc+oT6Dzq1qsI6jjpb2abYakLAAQpZ00qHqg8KCtqbigICxjJB8rRS0BoIStqhWeJlItviDKqKcg1Cy3rAaoDywjLlMrGCjRqXau7ydznuCizCPtqAyg8SVGK7gpDKllpm+o2KakLi0qEanLnEqkdClPrIOrwCjkjGCpvqXCpKYqVKW/mjuk/yxGK3+myKs/qpSkvyAvKlEsT6uII3egQawNqtioWyHwqSsuFa3JKHmliCzBFL+p4SvIrA6gbKkIpUqsdy5YKTaocKdjqhEjbqqUqfcobKj3Jk2tEzBpqUWjjKypKAGunCkiqz+l2Zwohu4g3SOALeknBKn3KQ6STCRIllsq7SUSIxgnKST/rIyo9qRjrHqbZS9NHRMtkC0FH/Avh6hsLTmrraqrpDmncqTarYalNylUpA4mRSJsLGSpE6plJs4ozqwbq1CZGrDILUasDCvsLKuhOKTBrHcpthwupzGnASzFKD0gmRh3IwYnrZ/5opeoa6lfKN8nCioxp1kpp53AJPKiIp4urgIkzaLcLWyslqsyrkmp36JdMMcll6+sL+cYSCnELH2knST9qXWn0KS6raAs9qO0rD8snadmqFwlJ6gDI60kVRmepxYs1TFVK/wdfKKBpBSmtCmqH5uopJCjl2meYKoFIr8qlCgxqGqlfCdCqFEk1qqlnQAim6bMqKYTrqf+rFMprDBZqjUdlC5Grf4niBbso1amtSRBmn8kfaDEKJgnoqCFqFcloBzsqNWpcanSrkUcnqiGrMqTtyzDKKgZty07pwqmqqCtLE2oerForCokTSNpLVYooyytKougYJOqIEwSfakkpjAsO6TvrJiu
    How much holiday do I get?: AisGJL4peCSwo6qm7iq7GJykoCYpJeStuKmdLAQpfSVMHj2uE6Wgnk2cCa2Kp5Wkwi0qLW6sFCgkIDAsQiu3q4Eslaafohep8CiIGv4t+C0jJNsv7KYInZwtmiBgqResZ5reLKwxtaQqoV4wh54VqgqsC60wKGAs9633onAcHicarvklBqqsowypVKvhq/6niizGpXge56y2KPOZdClFJ/eqGq6dJWmlfSn5qogsmjFjKa6ihSntpO8mkaeIrfaiqiyCqVsXZzC3nLes6iW0qfCtyKXVq9ssmaCmnFKpnSmxqBEm3qArKAwlLClyHdwm+yu0KLedJSn2rmsofCw3J82mYqR7J3YroxvYJpakPyy2JxQoBig5KJqpASmBpFst9K27IwWm/J6JqDqmpyBeKHopYqo8mD2n2RMMqPIqUqTHKg2reBwcreopeyVTFqOl+KrOrb8plyQrm6QpFyuTKMgQiC4qqTqo16nfKxSVASyqJaqr0aduqsIiLKqrKLCtoLA9Li4hC6aVJNApdJ6gHkItn6P4IOioRiw6FCigTSsPrSgIcKBvKzMwGCzcJH8oviuEqoSoEygZqtOraifLqAwffKCArGoqeC5qJw6n1ibcKXySCRoRJfep0yfGo+MmGKb9Jncku6sXrecqw6jEqCelqqexKzSoEaxemrSsPaeIH2KhMqfQpXCrsasXnX0ruKYpq/ijqynLqVmnZhbqqKQncCZsITmjtqgQJtam7SnWmfmpW6Q7IvyrKqk2pf0rBqForQ8sXCM0qSwuhKqDKbSqAiQSqMMrTCrkLF0iU6j1rAAp2ZFTKEKmH6Y3lkaWO557LGUk4jBmqIit/6YOrcUsSStCoqEnOSPpqvUV16v9oakpkSxOHjCsByylqnWokylCKyeh4SSVrPUovBzpIL0eKSyZJHosDK0TKR2op6KXr+arM6bKo1YYe63YoOop/igtpu8hPx0XrEWis7HPpLUnqiFoKXip1BFeqpafrxnoJTAZnKg7maql2q9uogGu
    I was late twice this month. What is my fine?: 7ywHGQQqZCzNLsqdxSxdLreYZarVFsmt66rvKLOk26n5J4qpOqFLJEUdFxyxKV0rDjDpL/uf2CXird6lNKiLHF6lWKpsozKYhCmUIesmXyhXoE8NkCE7J64mpCO1JiSP5SQ8JZ4uiSpSqPMonR/RGwSluyYApB0tN58XKPupkyh8IFyZQa3arvKmPqT3IRUkCaABquclYytCKQ8QJyymI+qkASXVmDOpYKLUrI4qpzHXp9ut+jC6J3ynGyj1JPsok6fmpFmtxy0/BB6tTKoZJmAnWCHvJ1mlgJ9MqJSpE6AUIVEluifZKsYh+ytgKQcw1BnMI5Sl66xlsHKhAC3Xpdukj6R1oQkspiRTp+IoIaj2I8gqFSzele2uAyXvrYEo2iOXJQ+kLybwJGisPqwnqHYoJ6VBqBOrsCj0pkQomKb6KhSrTSbQpx8jISvvLDSrxRGtKUsmnKYBqkmjLqqomnmm7iphrCKsNhqXKLOuIaOeKFSqHKwlpvsq1SZlrOqwl6e6LdapNivbJHgnVRF5Kksv4KYtLjCohyyzrX+p3a2nLccnXqCnHkss/yIgKR0qVKV1JVUoPyoboNugw6iNqwgrp5adHzUhESt1pNUqLStkI0wiXYg3pvur+iDcGZckWqn+qsQo0aksJnyoAqpupF+jByuQIpWm7K10lQanQiJFKcegDCsLqBUigK+Lqa2knyADJlsqz6hfI1QiKCKnr3IpgiYyqKOq4qilMQWmiB4mKd+nD50GKTismSERJYaoQC9Bny6nUa3sKoSpQapSJOOulaxhoOutwKR9LRAe9ak8IxcotJfdo36sAyJHLGYrXaiJKacn2ienraUsI6pNrewpEayfr0MpvCqRHP2ogxJrp+WkRCzOqNOpfaxLKtijtaQXnbioS6kTp8ctXyFYqo0iRinSLBkvHCrZIDsEBCWrqeGs7amOHqop+iQyLGih6Jx9rskoyCsnKAutua7vKSSdpaOGrAUYqKXeJIiflqz5I1md9a3Up3IsWhlWrG6s
    Leave must be requested in the office system one: 1aNPpsQccaq0JXAkVqyFqCMsiJ0nqhUof6Y4sEAsfqpXHqWlwCYCLJ4nsaDisE4kzae0J3eqO6a9HucjCyyyHVCeSygxL+wez6ZxqrMo5x51oaGrvKhqoEeuhisbrH4oESVELESduqQILOstF6olJxYtrCx+qv2fR63npsKsIaUKpIMuUKumrJ2oyayiqXuZB626IhwkmSQDIu0pJylcJ2Gm1CqwrGEulK2kJqkiCS75GC6q/yPCKVEwbiFaIq4Sdae8KI4RMSU3qrsnVSyhF7+jfyoaJFewQaALpk6Y6KnRpzunDaE6J/qncy+UqRQm9KFOow4aFSNboPmsyKZVodGl0pqOLrQkE6NlqD2nByyhok2oCSyHHmcvwqo6JG4s0S43qUsnCiCaJhask5EnKfAoPCwIrdeZQifhIb+oUJ7YpBiozqJPkd6lIaTsG3KopaQ6qKcaISdGLa6u/STKKEwuHjCqqnCqEy5hHwCqBq3ULLskeCVRqgSmwKXaJvosRy4yo1OpNKhVpemtTxm7IruhAy/gqw6tCyhhJ9OheJKGK0itf5o+pSIrey2GKzerj6RLLTynv6UWrCkrjCrkqESsq6l4rJ2rgC4mLWcmoq2/qm4sM6u7rB0qTSrcrb4l9CIhpSGt7i0jp4ohqZekJ2GghqYqrCunP5QNIM6sGKk0pfMpnJ9CrjWo2idgKs8wSyyCrISlBimKpvKosKn+rdEnKCyOJKihKigmKBAprqPXKO2wYKoIrWss/CRjLeci+Sl4rNEqjSmrmgalcKVmrtahNaojrFKjWi2ep6Skr6m/o3QeziRloE2e6qIlLvGowyoPpWacUSpeLKAjLyVSqi4kQ6sdLMuj0yhHrtCrVqs2JyaggR3opWcp3Rn7pUsprqfxoAOm7qPlqsSoiazgJ9YkDixgqIYpnqsRHKAgqyUmJTmqDSR6HUIpYSmlqZqqxCbQMFwf2CapqJ+rfR8+pjEhOCauqHunCCgELe8q3ywrKJGgqCQSKXaWwSWkIgcq
    Leave must be requested in the office system one day ahead. In an emergency, the request may be: nKBspqmaSqTpLIwcw6kwqn8qPp1IpPspFqqFqwQrJqXTJrCt7KiZLTorlZwUr+EnH6G4JR4fY6Rkqkuejin9pdCmtyUaL50nriW1pQIszCjLn5isYqsRn4apeCmPqIYmXagMK22mKaVuKXEtpqsOJ/soqiMApvAiDKvOoEqrEKdnq0MrtqufrkCoVqgppL8b1a2/lcskPCoQLIEpaygMmN+nAiimqPUs7K53JZYhmS8pJWuoMClinxowPiRqJAObA6nSIHikbioHqhIo54DGp74mXixYpi6y0KpLquQlyJzKJGKoY5hfKmelWS50rcsr1Rz2pWeh+KX1E7+oTxmXoaEjPKPtLfwqbxwbrKWlSSv9JfaonCb6qAUwFKrPqF8qjC8zpEgm+KS7JIqvFppyKpYs/yuhqhsmpiguoGWldCbGJIucNyJpJgOrNCSLH8eqQCIYodqh+CIXKTGweyb5K3ks2C7zpZSqGy0koxeqaKwqLe+hvCoBqB6TwRxYKvYrlS43KDWokaX+qDSqDSuaJSCpayw4rIWqMisYpJMYAKi8K3WtBSjHH2oujCz2KCikua1lLEusVJT2rM4kkSuLqyGldqh6rTGmTC54LO8fDaS0rq4sga1jqyso9CnVra0p+qYBqJupXyyOpjmiY6qeKfWkoijWot+pRazUoiGw1KlWqyktbyC/q4OnwaJWLIMwICzrpoomDylBqFGlhqVbrVooxiuSK72mIZgvLhUlkSSBqaiwJaz9qWwqhR2nL7qhWSvorLQjrSnnJjCo+iUtrg2plKnMqbshLStfqe6iSKijogqkHihQJ6+mrKaOLq2mhyxJHr6TbCgHKOcpSyRvro8oiKqAJVQdyyvOrAimu6r/JJ+paSTYoeMoLp2Jnz0pBq4rof+pJ6RtkCAkl6QqKUQpACpbrEYtFaqkKCilrCZeqfOoXhyMGaIo6CpnqyytchrsLSGj4ioGp7Wt1acRqi+nZA4vrLuoYiamLCYsESvNGGgkSh28J1inkCmwIx0i
    ? |-
      Leave must be requested in the office system one day ahead. In an emergency, the request may be made afterwards.

      2. Pay and benefits

      Salaries are paid on the 10th of each month.
    : DSAMFJ+EP6blLAsoUamXp1EsjaKnIBwpR6wmqwIoQ6WEKOusMKnpKRcq2ae7r6En3Ck3KO6rQaSinmAm+iuypV2p3iJMLYQmaiL5pg8sQSrrqByq66yrqRKo8iZBpEsoWKivLHUitqUQKZMvWKtUIAwpF5yxp+odU60JpS2rl6J+qWopf6wysAOslKsIpO4epauCqd0P0StSLPQmJyXfp26m05jjoxMtIq34pCYnKDA5JLmpaS3cJmMuPpkSKKAkkagPJhCgfSgSpY8lvagtoIcevygzrNGw+aUXqLci1iJYJHajcqSTK+anti6VqZgp4SmenJWfWaSzqF8ncyjlqrGmE6mRL7clmZe0qgemAyxxJ8CgdR5sqoAvH6gKqlEonzCQpHYn2KPKKiGvB6M9KxksnScyq2OQBaJqpnOmAyguKR+pnqJmmqGpZyQFJxSqHKJIojogdSroKSmvVCetKbAr6C7BpHGshi1BpL2lR6uAKxGpZB4Tq8uYuaSKLMwnqSoUKJakRqkOqNSmViqRKpYniyqtqXaoLSN5KBilJCRHLu2sz5QckvYwly7tKamUfKxnJ56sN6adqX0osCzDplunNxVNqhGdvy6rJx2bbRfIrLkt8a5EqMklrCtzrOInzB4ho8uqxSxApAWh1KW2J7ohKKgfIsqpCqptp+iuZqzYqMspaaP7qOWpQaWOLY8w7iwMrWMmIh3lqOKgJaDErWmnaivzLDWkT6mGLrUloCM2p12xXKztodgm1Jm1MBko0Sp1rcUmhig+Ie2oMSYgqmurZ63erN8jlie9oFSiPCMMrNCjiSfGmUWqt6n4LJ+n5Cv7nV8RUSpALaQm5CdeqEwqa6orJ4GhkCoArlCmXqnfKCunZyngoiEqBqaKpPspaaseIpKqHKOLpG8iO6lEKLon/SxGqqcuDasrJjwjxaOHFveqkiasqOEsDCwcrLeoRSXzLKmYUipWqwWwfa0Rqw+fzqH2qvunl5jnKgEr0yjGmYahCSWlJSephBeqKuSk
    ? |-
      Leave must be requested in the office system one day ahead. In an emergency, the request may be made afterwards.

      2. Pay and benefits

      Salaries are paid on the 10th of each month.

      The company pays social insurance and housing fund contributions on each employee's full salary.

      The year-end bonus is between 1 and 4 months' salary, according to performance.
    : Uh+VJYee56gOLLQruKV4oc0s2KlUIPAkzKhdqn0jogtbKLulpCDFJy0oK6y4rbsjZi5IoP2tc6JSo68qBSwgppOsKSfTKXkmFp4cp3cqsi2wq7mmUa7kqhisDyXiI4aiYyD8LB0mbRxvJ80wsqmRmQkqB6efqRogg61EmyWp+aRwp4sjUKwbrxisDq7SpVSk3KuLqqYYrSzTJ84oOieHo5mYq6pXoa4sGKvvpIMosTDhJTGjhiwTKjwtcqIOJ2kmZaptmAmoIx4XqJckOaQ1D72kYyJWqrms+ibCqfQb8SXHoRolYCI7LVqlhy1NIUgkTCzuK2+ecJy7rMMqYCsDpAqhLSTILkgpRp0krPWeUSlyJCkUn6j3p+su4Bv/qnMrdi7SpWwnuqNSLX+uhpugKhou9aEwq6mZ5KifpHCohyhwJwmr3R/tqnqoSpRTJU6pRSI8p8giCimSKqeswCbzISwoLS45qRinZyt2HFGohKnaJ8WoN6azrcuo6akJK7cdBCWRKBMgoaf7nvac/So7KR4pgKAQq2WqBqReJkCobim8Ljqrg6FBonwxrS9zLfodA61YIMeoqaDymZMstyZlpPGpzhoKo+iaEi/ToTWhnCjLqCYwDa3EonmPly2BroImjSgWqLyk3CghJDahT6KvJw0m8qhUGaqqPKl7rF+smqsqqQAklZzNqKqsoaiTLe4uIyfErywr/KQyoSin1iEosIWnly1pLT8hm6pNL9ged5vSIgiwwqwgntkpbSMFMdwqJysmrn0qtSCCqvanUCfYn7CoMawWrlShnCnGJAWdtRjJrn+ldimZqhyn6avULMCjriy4nLWiiSq9LQomXiQHo4kpX6hSHLCfgCZLrQisAaw3KpqiWS1Bp+EqUaW8pCMg/axCKdKp4ahjHnEoG6rinJqV/Cy/qgEuVKsCINqYYqjYHA6pUigEoIAtRCuoqCCj+CGpK2Yorynlq/ytfK83rrShVyOiIFqo5aeHKGAoUiRUpTER7KZFqGmlcqXVKcOo
    Receipts must be handed in within 30 days of the: 3xpYKqWtWq1NpAusd6jlJXCnzw9/JaeisaWPpf+pk6puKWOsziWjpXgqiJyYrHmjNS0kLAms1qtLIYSiTyWWqKsqyaXcLXkiMiBdIsItz5xop6OmP6c0JgcsLhqTIvMnmB7OHTsm4CBrIGcvGK2MIIMqV6yKqRGoYasoJOSlSh1dqgEo7hFApsCkGSnUoD2qH64fqUqnFiVYnF8oSLBcnfKrbizzJJum66S/KTGgITA1q7gcOy7mpDYr5xSrq26nRybEKVumtqf/KTgsDK8ArJUeeDCKoZGoD6R3rHKs6ySgJlys36G0MP+nDyrFJp0kyCamLMqho63VqAkojy7OFtekhJn3HKQlsaygqCgtSCwAoM6mJqkWrPMqEx2FqCooQS30Kx4ilCWKk+iuhRmOI3sv5Jl1rWyhdSQ/mVqod6Kum6EqsCgmLdkm1SW7LMytCypbKpsnUCI9pwYi3CKoKL0fSSpYqcqt1RhUJFqsNaI5Lc2nOR8Dn9os7yiKJSyi+SP2KYOs2KsOIrSq7ql6KD0h6iXFJayk9SpgqMck7ahuLYWkxKismSsv3ZPzJ+8oe6mprPCq7ZSeqRej7y3Kre4tKilqrLEq4igUolyjCS2hJjUEZq18pCMbayoFppypUyhcrcyphqXZq0qnFSZeqN8nJaacpsmuHSSgLGQhQK1Dmp8n/qghsags9iVjLXIu/y3yGLklSKfVp5isK60qrhol6Ca1K8SrLSQoLJcgxy4aorSdOyswpJujmipHKbKsLCivHiUtJZkfpuiinyp0pXus2abjphypIiFXqfumgKokrX4sJyrwLmGoU6xcKwmrzihjqcQshyzJKwEoi6serROR4KyDqrEs66Vzq0umGpiSJdenfSk3IY+VDa5xrJGpwaqdpnWvH6crpYANnJKAIosmfyOJK4gwYKJxpT4m/ytwKTolNCVasPQelBeho5SoeqBdJzmgcypOlx2tMKuUouYoDC1GqiGo8iC+o5skyxWFLXqX0iZLLdClUiUCKiop
    Receipts must be handed in within 30 days of the expense.: HpYKKO+svKsaJDCsHaQcJNqo9aLxLFKneahBpz6k7aleK06r8SSpFqYpNJDsplYUNC3pLFOpcawQonSRJCxnrIcosKriLEUe5SOAmrgudCVYpuUkq6xynl8sfKc7kiUjHp2tI+oqpiGknYwvQqwtG+MqR61PrFqopqvJlPAiLxgyqH0pJCKBAfioACZ/qH6sQauxqlmoICTAJ5IqirDxnceq2CqZJJinRgl0KUYcWy+iqRefqi07l5Up0JfErI4h9ydlKVWmnao1KwUrRK7xqmMgRjDknrClnyOIreqsUCKoJ56sfqXCMJ2ltCleK7GXdCkLLQYXHqxDqVgomyy4Gzuis6ZaosclZauZqRksRi06nXClVKznrJEp/SUXqFcgJigqLYIiBSf1pdys259ojkow4xxOrAeggCFEpKSq3qjyISMsQiZHLNyi0SjYKhmuBSz/JxwiYSIsqzAl5SKzI6WlfirIqtKuX6baISuus6hfKWipWKR1qa4sOSnCJS+mw6EEKHmrXKq8G7ml8KkwK98iPR8FKM6mhCVZp8YoEKZxLDqnW6gfkvYvQCkcJ7Mgr6qArOGqyCKKqraWCC5ArCAvCCpWrB4pISubpsapwyunIY0Pzq58IVuo5SxQo1epZSbBreeoI6h3rKekdSiDrLIoH6eOpFquFCqYLEMYgayuJRAlRqR+sAsrbCE0LP0sei2FGI0mS6dSpgqrz6xXrjskBCJCLeCqQSR2LXSmuS+EpEAg0Se5HWyoniuEImqpgiYdKOUsj6lXqB+inCjtoLmtYqXSqO+ivBNAqbSidanlq9UsMywGLpqoVayzJyinM6QnoYotxisWLM4qcKsFrF0f16wqqXssF6g4rPemqiVWJGeiBiyuGoCd+KltrO6oLKt6owyvDqjeosQZraYQKLwooyYlLK8xjiDziqgp3Cu0EIcoCiiysFooSpzRH/SR2aNqKC8fFCWAKISsfKzRqMIpyy1Mp6movpx4pdqYV6SwLSMeCqGbLV4gLaJdKuEm
    Salaries are paid on the 10th of each month.: nhhAo4Ylc59IIXksuCPyJxorMKunKxSiRK/VGzSplaKNKf0m9Smxq+qlxKgArF6oXjDdoG2uPajYo7QdiidrpdsobCcFpTAhlKiYKW8pPix9remoGK27qkMmE6xnG9spT62zKfYt2aicos8sMx2VpEAnMKnDn2+kdKYaqYapOR4/o86owRp2reCuZa49Hp2amCFEmWYqlS7sJrClWqslrlUo8BjnKOyB1aQ6pbgsQCoRKrKsRS1/JJCmaqpgKckpx6ccJ9Cl46jNKFan7q8wIHSlDqBmrm8gB6QWkiulFZogIbOlspyLqD2mjiqPKCMswyxrKxmsRaQqpsEuYCbxqmimQparK+qobiYVKPEo9iY+LFco3aWfpUudfitLHe8kuC3iKXinTSsxK+ajFKsToVeiYqlfqRIiqyYrnCAlOigWLTCt3q3YH5Mp7x5yLbsdQqwaojoafix3qAQmACdrqIUiSCtogTOugpgHmnEmHKXhGtqiWq5CmzQqUalgmKOtr6ykI9Mq1aiIKRAn7agHMAwsOKRNHRwqSaHVLo+q0iwjLKsnO6JXKegwqywEJk0u1KRlpwmk6av4ICecFih7n2isbCzTpl0vpijPqj+sMij9rKYosKy7JJ+opoZaK/sld63mkdSuAynDJsElvShWIz8soq0wJPWp5CE1q6Yicqz5KAKhQqqDHRMaR6wRLIct1CpgrkCjM6r+qjWorCsWqhcfphxdJsmiZqxWLaIoWSxWIYGs/o+CLT+sZxmELocsxp93n5Mllyr1pRSfm50eLWGd56zDqOOoGpx1K4Cfvy67rcWh4p1UKzWmFKzeIywtnqj1GgaoCCdVLjci3B2LKgEsA6mMpKSkMCkNq04mU6YnKHgphCgxJR6seqjLIRsp/iwpLJesvabxHNsmShlekUys7ym+rAIwOqBNLMWkBKvcJzKudZ4FG60tTSa+rFUgICXPq9Ma+ylungavg68hqXApMa6SrNmmrqJdH16osSh+KRqvfSBCKvqsJK5qJ9Wr
    The company pays social insurance and housing: LqdcKDGkwSQPnjog3qT/JOumL6hfK3MpOSYtpm0ggSi+qSOhODA9Lccm0q7Pmsqr+C0MpnAkCyjRnJgl5SSLrbOuISVhJPelpyllqegqzSQUrZ0fm6yuqASgOC7xJDykP5kFE9+kaCmVLMIss6bwKBUq4Jk6qlSr3JkMpYYhXCIqKSMfaKkmJ96nDK18oiCtbCTbIFsoUCezpEAiowu4IHMuQSzAmPwp5aQYLEMoEKU8KFco9ipUKgooaqpMKsAl06w/qJydWadNLG0tB6eboCCjsKrAKUwtay+XpyeoJCb/reOXtaQgoN2eLyJdMHCukixpLXma4aqoqE0p+yi2oQ4qZiQ/pdqlf6oyqQUY5Sr9JrYmCLBwpEIscib6JroszasnIwkqpyRyJIooOyRCH8kq6akPJiqcv6i/JvkmIyjzGVupMineKJolGK4hr9WoKyk8qogsbixUpk4kW6WQrKasqR/Jrfqp166MIM+p3KFjplKkAxjXpIOdv60bFlskU5W7iDmZeqbsFnIkmSy6qLMoYaympm8gCLGThLGlfSUqH82uFyggKlAuhzAiLwIsMqzbq/QYoSVEJvktbay/nQKtASIELpqtlKsxr06sTqyyLPYtPZxXJ7UqlykmqwYsEqZhsK+cyhmNmLorXC4FL/EmqylQJDqtvix7rd0jm6lAoVkqyqsBqbgljCdeJbGpL5vSroYmrBxMJsikZRihrtin7izoKwsstyVjLA0bKCutIOktF6mNJLkpIjDVKecsH6J4qhAp3q2DJNWkYKZ+qyarBqgvp72rRCogIGalWxqwpBKhpCBcoz2rvqxYKuCq16ElHfmmxyf2prmeB6yRkfYqLq2FpIWSGKfcr/aoHi4kIichZijQKfMgaR97moasVquVLLeouiYLLLWbsqd4KFulsinHpqOpvCoCoxapFahwI/Qpl6h+Khgu3qhiKJyqxST+KBkQTKd8paylj65Bq5grzZNCI6+qlagQJCqtGavGpAmkratUpQojJ6xgKhQk
    The company pays social insurance and housing fund contributions on each employee's full salary.: IxUmJyGkTx91I72bnyjcJUWoXqp+JIAhyKdAqD6fxSmcIRgoLy/8KnSWB67wltOlIS59p5yq1Cgsofgg7CjqqVev7yU8qL2koyFhqkIqWSmYrdyUPalaq2CplCmzGLCoPx9rJyWlHKXQK8QwNB2/Kdoo16wsqGapr6Z3JYQnXSRKK1UkIKoBKpCrd6xpqAanbiyYGgcq6ieyqMKcwCgfJ9UoMRE4oLEpsClALbkfSRI5KGApu6bEKjAfdKxVKEIqX617pkSnQa1KKAkomiGLq9CqLqsNoqguWS37H+mp+CdeqksjyilapCso2aSMLkiqjC39LiaiqacGq2EsyiomqfwhwybkJike8qqppxGcVixNHG+iEa9jJiQuUSx8HCorz6a3Kbih7h8ZKUokpaCjKeMpIawwIKEnG62aqv0p0ibfn4yoPaoorDyaNaziq5ag/B1JqwMtTyg5raopvqiTrDCqOiNpq9anr6yfHY2p5pq4qnyhlKt1qjmrK6xnIfgei6lOILUop6OlLBYs+yrwpHosaamsqoggDq+kKR2gHy+8Jlirzx8TKX0tDzGiK5MsBawtqyYgRKj1Kgcut634IcisHyTtLjepdJJJsFysdq06KkouAChZKZ4gISxasKClByntrsIl5KQLIz8s9i+XKG0oYSElKxyr6y1hrMAkaqpypeAkW6VtppKkPyyfLa0aUqaQsEkow6vuJYWmOSrirW+tICu8KIkngA16LH8otiXtJTsj7qfBITseqiwlLPYvOSQ1q4Qsoq57nRGqrKqDow6hUpquqoOpmynjnbOmDStsqx+skCPtqukm3am0LFEfHiJBH/6tbCYbJU2mQ5xLKUEj2anSq4OnUKT+rbOmwSrmHKkpxyz7KJooLak9K1SmO6lPLtWn0KBNKcenNap2pP+n8ylqqhglLCUtqBKtSayPpggpQiiVK/IuH6brJwsmCKFzISChrKpSqvOhCK4sqoYpcSGOKAWnkqfHIeutCahXHMoeVRydqIAom6ZFKimq
    ? |-
      The company pays social insurance and housing fund contributions on each employee's full salary.

      The year-end bonus is between 1 and 4 months' salary, according to performance.
    : JaSsK42ouKhvpOMqpicyKa4kVa2aITOcBh0HJtakPypyKLMnXi7GICcnYLDhIaGrxzCwrhKtpp3DJDUo7CTPpgWta6G0qdUnMaQpmtwkAy9hrLYam61DpsCrgiBkKRSskqOkKAEg2aOoJAUvhqOmJOAoWqqQrSKb5aj0lrUaJZtGKbakt6tbpXSrHK7KqaKsfZ4+q/clOSwKpNgolSnqI+Mlnagcoh8e8yCemmYnTikaKvQqIh6kKl8l5akHnT8ksKxhqvWpnqpopgkq0Km5p7WrZR1flZMtrCzjpFSlASpLivwpoCVzJziY0qK1Lr+oYS6WMAajQaodre0s2yx8IL4n2CunKDokL6crrCQpu5xqHFskya6eIr4sECq1pz4tLhsIIwoh2iV/LGaoTSJWKLQsSKz/p+EfyawPHCslkCMNoEytcpjFrTufA6zRnrInNyR7rPAmYBabqPMqGxa4qmCktSgPrN6fBacuKuOmyqgNqWelHK18q+aqrarpoqqpcKs8Kq0s3SBCKuYrESz0n3ksJq6xpvYjZ6m7F9emJyxgJzGfvpZCC10wCS+1LbYs5qjgpQwoaiHyKcsu26uGni2r5CjbKuWjOCjDrQ2pVKaFKfAuUp8RJgCj3S26rhSe4iIRrWomYqKBKoApBilDH0goNaihpDOtqyEPrt0qFqoBHTGkiSBap6epfar3LGgq56c5sEUse6o9JUCpzSwzsUKjji1aKEEh+Kg9LhqgCCMbK+wmdKZ6JNwh1igkL2MsLySZqzorMKgAqrClbSQ8KsIfIqUEq2SmwiiAJhSl+yQesKeoxCj1pVqgZqmdLFMoVinfpEiqcybBJNmd2KPQJm4pIB3hrK+iYacxqSCtvaZFIQkoPDBEoVopvKcWKRGqYamhLZep/KWvLPIrs6ucqWKr4CgQqvws+6FHp1yoJqoEph8jeCqUJjEtoKOgJ/Qqj6AfHows6yJMraGgh7BRsF4iBiNxLF2lRqVdJISnFqWMmyKld6oGqoUmMqiTKm2o
    The year-end bonus is between 1 and 4 months': qpKTKwCkTqwfoNEsJ6StKSGdM6m+pK6qAaGSLhcpKBOdJ9ynwSlarCwuCa68DaqtNzBsrDWtaKqlK6IitilcJHsqK6u0qI4rhpf+K26pXi6ypaIefqVAK/wYwpn7IdyseaUpLJcsDqq3rAkoj6K5KfAe36U2r3UpWapoKY+lkBp0IsuomKgqq0Yf9qNrq7urEKdYsHujMy48HF4nsCwComSq0qt8JTiunaW+reQlmSk0nUoqmigtKIAnz52irHumLqM4rV8ftSm6qgIjNa6AowmsCyobGqkoSJ/DpEye4ihPLhgoGqRbKqakLh7sLeklyS4+Lj4efKzlq3UmnC7UKAAjziYNJqcegKplom4qJqwMnYYop6E+KQCpCiAOHTcpKJ1zIx8iAiJfJHOtT6Y4phMtzao6qYumqqBbJRKgTR6jpjaudyLArUMl9akWLK8ZkSXEqQGmWalGF7Ip0ixIBPokaBh3pqypuCAxJjKllqN3G0mp1Kvypicndaj2qIatC6++LfwuWyCEotsp6SSgJBgpra4rpxokXi6tqJOYyaYsJQkmYqWYmXcubKeQJV0nhiOtp18WRyjJIUEeGik3ramkWysfpGIpOy6TKJ2nDyvKKwQti6dvqe4WVywcquqlAZ0ZmOQp+B+ILC8ozqwdqlYbZqkorWqtXaOupigpgquMJ1inXCesqcinrbDamXYw2SWKrCMplB5RJRucKyxKroMtsyz8pOygnq2OLqykkCZ5LSchfKedn9yneCZ3LearTyDnqkYowSOAq2+gHSb7LN+qP6bzp8gj9ybUKIcjvKgAsb4psCjRK8MewqL5LMoQIifoJXmbEyYdChAQ/6WNrAgrAyuWqywnnBXDKcmq06uNouQmqzBJFggpXahXJQynJarqKearraqFJEYwxaYerJKqeKfQnKgvyamwnPMnNKcJoHeq8ifHpv4etSkeoQYsa6WPpLQuGi9YrAem860ssPWnYpAOJYSjBZwFEBMr4STFnqEXWKzwIScQ4KmxLQKh
    The year-end bonus is between 1 and 4 months' salary, according to performance.: WaaFKAipt6jQp/EskyiOJBgo660fIQer56PgKecj4x5mK8kdcS2frawrxK/5GlWs0i80rdSuT6hDKNEdQiiYIwcmfqkorKwss6fTLIqnCi8lnMEVlKtpIi+plKZiKEesjai4KQQqrqpkqigncB3fI9AlcaIPsIEpJayiHLOhLqRYJcWrMqnIqAarv6r+qwetdqYsr5cSGi7Voc4lsSuvIASo/qyJHWesUZ2vrDoqqyteKoIoeiIBKGykzZ6ZqGoW0qoZqbanLSAKrRsjvKz3prurSylXpKQo85ilohWbeCkDLBIs1IzeKCKnVZqiLZcbLy6FLnqZ4Kn4qTYmSywpK18hhCrfKjQlg6HzpuomQas8oiEo8KeYKBEaISoGpLEsQRplJqioUCcULBasDaNJF4gp0qlKqkCloqjEHyCaxxpDHq2uCajZrc4GYahTLX8prqCArQOjvqrXogMsmSjWHUAo/yi/pWakwiiOK16kN6xqno6lt63YqIKl+JZIqemst643KtwtsCM9KmgroCr0J98rFK0VqBclISyqmlaijylIKMgshx4ZpVAwiyPYKMokfihRIscmYCTcJW0p7SLQqFuovyupIeQoQy0TKDUgVZYUKM8saqhznY6qyiw0qVCptSAKBSYrzCAvLSYmt6psqoiaiqxere+r9ahiqoYrpaQAKzSpkymqoUiph68+LFgv5KLTrSwqzqdllPqrhyzWsFYsriklpwKolK2PLpyq0ZeSLesYjKWZnIEcHqFmLsokVSQoqhUqWyMcrMmmeCWuLbgXD6BQrC0lbCFGKnQhVKApsUihkSKkKKElGScuKn4l8iSlFnGmMiZTJzulgaKBqF0nvykQqHyUt6awKC+uzqzqpuQofC9+qdgpbKhpK8WdI6Y8LZGp4KtHK1QvSqnarNSrdqEboWww+6reJwwjeKdEH0Kpai1jqEonUiibJeotO6aLm0guEyvMqqeoUq/irnem4xVBK7IekqUWpognvJw8oOGoqKpdHSwhuqgpLaeo
    What can I spend on accommodation?: iy5Moz6ltitDLqste6kTIa6kDShgp7ac/596LnEueSMeKaccpCxXLL+hx6eoHa4YgyxSKoMppCCEp+KgdSyZIL+jb6pgKMMoPSc9qBIobyWmqYEvLixFpjckWqDcpgymyCwkMFUsJCq7qi4Yha2sobonMKkqrJgd+yBLnXMoBSg2rAUttKw/LH8h96kbrdme5YzirVUv9hsrLHubiiuUHeYgeBg8rFCr46m9qewoPC5ZraKtPy4dLeipKSa4ne6gPqa6q1enSiyRLr8bmSyfLQ2sCZ08K+uZoCksJ3KoGitIqBCoW6wmJFIkuh/zKQsoBhqXKJcpUilCqjetOSrepRGthyZGFbQtailCqTqoGCwPK/SoASHLkO8cMywpLHqo3KhhKXOmbaWirRqUpShSnhosT6wine+okKuhrNaj4KRiqKUhpyjRlNito6NOrg6g4hnnoLAqHyqMKZopwiqrIraoLCH3rsipKLBApfasGKUpqx+t9yS9rHcuw67lqqasoav8mY0dhKN4qCKsrhT8l2Isz6pqodwlaSY5LRskAiuXKwSrgyhNKZErCiplLZAoXKRsHAwYSypxJB+sVCiTphKo76jQKoysJybzm0Yen6+QoCkiQbF4JdcnQSeUpospJiC1rW+mTCWlI1snOykHqS4mZytjJKanoalVKCWsN6CtKM+n/CBPLIIm5yrXri0ldi2aqpOpF6iwLDGrW6yFrSSorCaFK2ooZqxOHZkhsSZToFepuyzUJk2kXClapj0kJphppxKkf6QwrcWkzq1BGosXBqARpi4pvjAbpd6Uxapfo7+kfqT2qPMlLaxMoHmoR6zJKeCgHCxsq8+qJKxgq5WpH56FrdGlSqx1sKQoWyP5JJcrJiutpZQuZSaJmhopiaWEqAggtZhbLBElQKpWJAUrdSYrKVsqjC0PpEarVh5frdmh1RzcrB8uACQRIf4lj6rCnx0kFqHeLOWloa1LI+aqpSqiJfClKyZILSyqQKUcKCssRqbJIXqmTq1IrOWo
    What is the Wi-Fi password?: VacaLlMh3asWHQsoUC1VKOmeBKMBKe2R8CqfJr6iEybJqJ4jHYioqywtLay8Knic0CgtplUi9SgulqAqI6N7LRentSS9qCMqPJ2eqD0kr6EHpnakRyklKvcrgytwpMKnVSapqIQxai3xpSkwUiuwK2ekGp6/JPEjAjBNqa2dairHqxorWClYra6hnamvrTOoiiyCKscklS2uqx+gJadUL1Ys6huBK7QmUilrKuGqV6z4rMus369vr8CSLqviKrscCSk7J7itqS4VJ8AqQCRSqZkkI6YLq3QolCQ8qSAhaS03FY6lfSs4pMKqEiw+L7cvfpUHqFWnjKlPrGyquKCGKdiabi9jqDwn4ajfH9erW6m0rEYqWigZKWKm9CS9LL8p+6jQHRccQaQoJHKgqimzIH4tZa0lmSEbMCjIpismEhoJGAewUSRPJckkRqnEpSGo9x+iIROmqanSK9epoqcvKpMtcySCrXStwa7jqfymFY40KhkZ+iFjKDKoGKyXqywinSyhIn2np67Epv2jYafbqZ6qeC2lrKGcFaLsJHGtWKR2pgyotSkmLRaqJqirK7msla5AqA0q1Czxp76ptKfqopGrgKzvp54qrywTqKEqxxEmpxIsVSI/FMaoBaSBK2ero6L5n1qjOaicHtIgrScbqQmkVx7GInmdN6VCI38iV6EiIwQuV6vNrTEpniGNK6ionS7gJn8lwxjUqterEKqPqvUmQah/KNOtBijkp7spoyu7qmiSJCglqxMrvB+SoPwsJygDqROpa6YQrH0oIKoiIEwt/6TiqZGsBKJAILypCyY4kHWkb68enjYuLqN4J8osMJL/pu8gVCp5sKqq9apoqQwoHqXpr1Oa4ytILggmL64SH+Gi9ybiLNCvwKlPoHmmS6YEKFUXEicsKZCsGquTIDAq1yEIK0IsvS3BJV6pZysQpDohVq8YIogr/65gKDkio6TpoQcakCmPqO0lFC2zqLWgPShil/SswaM8pNGqZyCuLDqoZiVjpAus1xR3I32q
    What is the budget for a team outing?: Fib/JGioW6hVLA0sy6XkJMMoqZwKpHmssB4SJAgtxaibKWeoYCxJrCSmQqwSFaAjNS1bqRUiTpE4oP0lnytXFqgsNJgEJgcgXB/lrJggYjHpI00svKJqqN0lsSnXqcKpm62DL3Itbyihod+emZ01Kucma6msoewodqMSoGGjHx1rrLeo6KyfLGIpIK2Yi5ckNiTLpdcsbiwAJ6ggZSoWqq6g1K1fIzWrkiKwp+kuiy/FqemjzCj/Jkomuqi6ragwSiQupZ2fZC/fLOWk+igMJR2ujqlNpqUmD6IbrACklS5mrDYkP6zWKZicZR/ensQe4Co9Jqop5S0/oZko0SGgpNIfmqiQnFujA6XdpM0kYKw2qH+g8hxVJLIg/J4iLXaliql6KxMmQqt1IqeoFaltKF8rC6kqq6urcKw/q+gngRzUHhOW6KN1rYSpY6H9HxyrViHsqMmkIR7sEVkktyW2K7SrZ6b0qPGrdiV0Ih8hgKx6JF2tnqgcrLoh9KQ5rHkhB6EPLdIsPw3gLtCrNKKmqtKfUKK8qAMkMSlqJ/QZACavKAYYVKJFJzosEiiLJpom+RjqJ5yYACi6qdYp2yv+qNKmPS22KTKhGjHDpiIoHByLKpooGq8vqsWshikPqQungaPTJMgsXqduIN8k6B+Gpv2t2SeQKlCtmKwEqAykha1gIs+ntKvOKmUeOh2WqW0tKihIr36ofiqFKl6nW6mNrIupZismkOEmLq09LbKaPiXTlYGqHSi5JSkquCFcqS0idCZ9KrmeMxISrhUeVKzoKP8cmiihqB8shCRlpmkweCgurmOntKlAGoMvwKlCIucs1wyQLW0rzZ6HKBMmGSbxrIwlyjC4h0Is4SVtq6aiAK+xLIkuyy3kq6QtSyh5qQuf1K3qK1Ohg6xwpmApM69mHiYnW6r9q10qBZ+HK1es0qrtJeutpSGgqXOjtaetI+qrdaa8KSmltBS5K6is7a5/rlmqu6LVJ3KoeqxNKuIqDS6KqcAij6hkp1emTq3BqX6o
    What is the fine for being late?: myuWKAkj8imOL6Ik9yrhLCAsaiUfIFGthampGlOihKuRLZslaKr2nJEgLiYNLdMpJC+jKrQs4aAIqioqu6dpqlQXCaVUp+ookS6rIbAo+iQ+IFwl0arbKESmoaNcqNirKakGGAosUSj4ngcp3amcpDAo2hcln6cqOqxuJL4dGahUpIgns6yEGumokSq6qwCpbqk3IdukvilNKmIkcCrnJxIgo6WBq0uQQidzqFUpPTHEnDWs3Cz5KrGmwSf+JWAedqYRqiSudC/9LFUmDKsqKGwtMC2PKNqos5pxqrmnjSZBFZwnayTnLc2nSiyLK9wuaadCKZapJqlKrYmquiZVJJenHSeno1Eq8yrin+SZ2iFJKgstRymZqzmr0iriqTMkbCYvJr8k26d2JSCtUarOphwsWag8rFesMSvNqzKrwqnCJbkjay0moP+lhSp4Klms2ad2KF4lHiaNqHIg0BhOKGWtbi2IrWCpAyLQmH2t7KDAKKOq+KbereMsTB8lpWarGaIoIZSpbCjaHn+pAiy0J8spLCpQLGib4aREqs8rJLBOLvwYl5nfrD0swaACKYor1arVKVOlZx2qoxilVKW+q8kpz5BWrQMT7C2BpToSCqqxqFUjO7BDq4Sf4BYnKTWreqpjJ1wgJ64OLOusFqjLJWMReyi3qw6sXLChJA6p5KhOJqCm2CFMrrYlKqyuq1Oc5y50JQUtiaJCoMKnsql3rdwovyvXmA+sCCu3MNupzCevpl2qTaemKx2seKbMJ7Ym+S7pqASpDqtBKPqoJix0IcesCaIBqYirTyYYKJ0lbawnLHwg3SlHIHSvT6TWLXks8qIzJIsm2ypOsGUqfKwmrg0hy6y6rJsk5amhqSOjtapgIXWoNy33qqegeKfjKJyox6bNFEypzCfdIDUoOqt9KVEsyyeIJFEwwh+uHJOZQisVFOGlKah1phYufCUqK6Io7arImc6oXyqNKOur1a6FKmCtTCa2nBAjjKjzqtKZNqzolUUoOayIpDYrsaj0p84e
    When do I get my wages?: S6RZJikqXyhjIPspdiJMp2we4asmLDisJqwYqhEjLKZGKaqsgCwWrCanx6iSq5apMzIYKYepbigZpYUhshEsqxIpOChqLOaovypnJ4ortCowJa6oz6jWppQlxygmLp2p66QjLAgs0Kq5LKctbyhEqS0rFKtFIhImlq10KEuovJBSqHOmHyCUlkSnsapNpZ6rwqyKngeobCxVKf2ljC3kKCuoz6yNLC2kKAv/qH0oKjFNLB2nyyhQpYSqfZnNJWil8SYmKAugxi4tIWMg8aoNrBSdxaHtrIQoDClOq8CfAySlpcEcmqTQKhEacCkeJWobBiznLomrD6h8qyUtuiuBpBAmlKmyKZwiAqVIJCMs+JmxLCcpzqhuqaeoxRSlrQcrfyR2p8ktcCT3KbasPK56JhksdqnEqrmrPqsrqY4p75+pKNmsWqt9qjsr1pxVIAGnuRx+pj0kbii9KuopGiV4LcygRitBlnqlBCdXIcaqN579KIyuM68+rnYoFx6TJoKuSa2BoJeZ/p2jKJMrtyXyKsMnpawNLq+eZyJDIjqrIiqkLg0m8R6zJuQy9yxuKimc6ScUrKWqeK3UnqQncyYPFHYnxxs9q70s9yynqK4sEi2nKaImUSYBpKKqfRvJKBsqYaWfq9kqzp+qpbscLakvmcEsSqw6GEepGq0FKT2rDqyYKBEjtKp4qOEiOq15LrQiVKfTr0oCz6E0rdetgqY4poqpwiVZnWaqECpSLJeoViHWIZInh6PULruoUCMiLN4uapTOqJAod65bIJmgY6BRLd2rVKw4qv2WQS7kLPGpVqmTqs2oQqZ+KJyqciSYjG4gHy1erHSqQyzgqZClN6wPpRYqUSkOKy8pYSN+p1aqPafHKqOhEykIrZomQq4nKrqTbCgnoteoFKv1pkolDiK9LK+pGCknJGUpqRx1LGSpXSYNpy+sth0bod2ZCarCI9wdgqgjIZcqjqHZrP2unqznIQIjU6y4JeIbT6hrqqMmq6bymf6q86e1oUikRazaoRKv
    Which seat can I take on a plane?: OS5BJMeldZ5Kp+0t5iiBKjyoTi0voVShh6xsJickmi5YHRMoFhx/KFsnyCZFp6wisqyVJS6moCeBKOSq3yUjpSArPyW7LSOicquzJvcrqRqomwupPikUqFIqfygXFmUjsBvfL5MmWalNos0rZKwzJM+sEKnjqZKtVSW5qwYnFiZHrYSjAyhYqW6o7SrOpZIcw6paqKYpJaNcIR8kJS0VK4CZMqU1qxsoPKgrrS2rzSSkqmCupCFXp64wCyxPI/UbziJkpCIgvyZhLOQs86jyIZmsMCTEqFatiymYreSuZiuWFBcjh7B5oVms1xYFLFKqXa02rxEpNJ10o0iuOaj7phoh0auzJh4qxSVZqumsOCwfoC6rlKDcq3GmOCHDLAIkiyZWqQ2uBasdq28SS6jKKjgs4xV/HPmsMKzip+6nIRZbrlIo8SRWnGuthyQZoAyguqhHKxomwaUrpJueeaveLTypWSSvoWcgSygerFsm9ql4KQ4nMCUMJ0YqL6kvKKulSyNWLZ0nI6u+LZUg5B/GIlgnniuKIJkjX6CLp3ur0yUwF4ElviWtpDsmhK9EKk2oiygxJqWrNKmxqWufPigNrLwiDKtHqXqm7ScLItAqUq2LrDYl4ZokmUgcm6tBLYOn36w9pRShqi3kLM0kkCbgKnGnwS3eKjIlyqUQKtOs9CSZKWYsJpjTmIupbinhpBwt7SlQJ6ANHCt3LRuw3qd1rLcjJaixKSam9a00KZcuVh7PqJ+rTy/FrgErAao9qCcrOZ8ZI6YjlCxLpC4kYa1vqdssiSx7q6YprS4hLS0pKSA6qGelGSjnqWgq6TDNqNOsM60aqK4t1ikhKTSsoS34rXUm26SdqLQoeqixrH6piqqjKD4gMyxHjIYrKyXMqZIsQKYNJEkfJSlmKn6lySJbLKYoyigZpWKsBi/RIxekRBSLrmKp6xzPrG8j5a2wKHwfOym3p00bgh/sLZ+pKin9qyWs4SlapFwptiwLJvqjoiQqKaAk6K2hp9krSZzsrP8V
    Who founded the company?: wagElpSsZKOfrDyN3SgtKSyUdaR7E42lPpyKqyaulir0rpSqVCuZqasuea3RKTAZEyg6nCwqNiGDI3Ws+Km4qhkvgCxXJEUtbStVo8aksScQKDWn1SnRon0oUStspKooL6lTpaAt26VJJxSxvixFLZSlMigDmX2s46Tmq82sNCXwpQyeaKRipPCo0ijeKIutRSUXKYqp7ifYKCwrzqhQHL4sMiwypEotUKvQLiMkYaphKYKno6mdrAicSK3YKVyXMqNQKJQtJC2RJGIku6gXr0yskyABKvwsHSwRqf+mACgEq8GsPig7qaGvoSMNIlwjiCgbG4UkvKpxrmgsSaWFmeGonaHQo5okJ6tIpKArPSeYqnAq5qgrqTYBk6X8IcGoCKj1q5QrR62fH/8vLKhgJt+iSJ7AJkuduy04KWksD6d7H9anKS5GKDur1q44qvipoymNGf0lbJaWGhMqCavRpBopZypoq5+nISbjLDMqK6z9pWopKKTdKS2lpSX2p0QwwKUgppUotCVgK1ShICwSrD2wDaVfrRIi3anbIy8CmyaAoTklwilwFI6uNCevLMEuxqp+JOWw6ijKpeYrA7AfqzkrDqjeK5ys7x28qAmruayqI8gfNCmrIJwtgaiWrI8ogiAJrmKgbizaJKiqcag9KEep6CkdpUwliiS1HHMnrqhCJ9cuS6t0HuciVyTdJhStTCrqm5KkjS7CoIkje6cjptqjNagnrfieviy2q9AgLCy5o8UrkSi3JKyhtSE4nuUny6pAJqMlfyyrqK6nRifqoIgmCZsrsFIk96xqqSup/6lzJ3mmKpxJLNqpFSWfK0ap7irhK4sr7K2vqOMpWqmnqcql2acNGyUf0y7TJHkocycepC8cm6xIJV2pGqhGJXKtKa1SLeefZaoGLrUnCahZqZKjbqMyJ3uovyjrFi6lnh/jnjeim6mTKt2mLyW4JSisUaTzMBgg+iNCKbQtcamzJFyaeaqBJC8uESq9LNeMIyj7ogmpSiXrqy2mapy6LUsn
    Working hours are Monday to Friday, from 9:00 to: IqfOqGApGyz9IzEoPKh/rOIpcqqTq80keK6FKZclUatTMFic36HtqVMnNaiDq8mfeCwDKREndiZFKfeiyKY7qasdiyeyKgkuZCrXpE8r/SaRGsOnsiHcnlQk56WQJ4Sld59VKQwkgakUKYYpiq2sHWUrj5zSKOQh46hwKE6jKyfQqf0kjqw2pkGsP6QNroWnIp18JSwe2CsYKb2sRyyHqiIReK35KFktLyzQIRSbBDFXK5um0SWAp7ep8qKTHzyrXJ3DJdefRSnjFx0Xn6tmqFkiGyqGqZ6mviS/p3Qs2SUZqq2nIqhIKPGiFSLJqjEsKShwKZglhqpHp2KIvRxAq2OkZqmkIdWiTytFpg4q8RwkLgMlNyhpnUgkCSvZpggpAS3SJhqoq6sYJsusgqRRIT0iA67prfGhQCwVq6sZo6TlKRQqGqp+I3go9yDmK9GX/ayOp6Uq16l5KpKh3SplLscpGi3HH8Qoiy4jpOChXaNAL2GshSw4JFSeA6p0ljuql6UIHA6cvKkXIaSjCymHKVsodibiqGclyRiEKzOtoycdMVcnqCFWpg4pySh/JgkqYh5OKberOgrhou0orxyRo3qkuCBLsBwsJy0/J34k/iYrqHMoRaxmqaysOKirpvGrICcXIkepYiNhKrOlcqmPJwwswCUbpUeTGax/q66uo6t4JlSlBqG2JIarGxxxLvko5CwPrh4qbybyqkSjNK64IGKs3KT1pAmrUaooKFMl2CV+mxyuS7BFKOwc0qkiMFguuipYruSjk6lhJ6On5ikBLdykr6VCqq2oACwGoWenXq42pq2RyySLGS+vkp3rIxYu4i1Rqi6iUiotqxsuXiyyq34kHKZ9p1qtt6ibse0ofa7sKCom8C7Zq7onRanLLpEpaZ/ZpMyYI6XPKIspIap8KAiheC34rFEw4CjXJ72mlaAErI2sOKocqUejxigRrK4kLR3WooSlxSA7mGawc7AxKtep1amEqCcihScPpH0mmy7GIYusfiofq1Uc66eIom+Y
    Working hours are Monday to Friday, from 9:00 to 18:00, with one hour for lunch.: XqbopRUraC2sJgEfSyZVrtsq2az8qDklMK+xEigq8KyPMLyowihOqZ0lX6jrrHkiGS4+lPQl/B2QHm6oZiQyoksoZRhkKaEt/yvLoO4oViaWKD6jVCVxqNYeV6HDplKhZ6DnJjQf8yVrIVEkP67JKLkp+xMnIgYo4KnIHRUR4CjkHWQnO63+pEOt96i0rWup46EwpQUokSfwJ2SoGyksI0WswqoVKRUqNZIgpRihADEYKYWUyRuEqB+rryS3omaqQqFbJ1Op0SlXF8EehaUBqHclpywrpW6scB56pCoreSxHpWGqkKxaKuIkJ6U3qD0oKBirKzam2ajHqT6lYyDsqN2qcagcJGMZ1CxiqTsrkhB5Leefsilxp+Eiwyx2pcAoLixBK+iivKwnqDGsU6TiKXQnCqsVr0WkWSzeqqEcmhbUHqUsO6tmpY4oRyiCLGYf2qxMqLcsUaxCIbigRCfeLZwm/C5xI1ecSCsPoNmpG6u4K0qsoCtdJJEmZajEoMqq4x9kI5yotqjkKEggbCwinrssbijhp2spKSkxoASqtSV9MDwrTCEWptCmninpJ1wqfyQBKr+q1iRtqJkpTiJinqElDaZesQ8ony6DIiknkCK4pKMrS61HpzOtuCQmpISfGS0SJmSofiXUIOee6aQ3jYwsIKOEonqleat4rTGu3ajELCGkoiJjGhCsxqQZLyYqSy0MrisoGg6eIMmi4aw2pEGttae6pnuqOw6nITyfUp8/JW6s/a3tHdIoy6ndLtosFCqlrBioqKWSD1ijHSxsLbEgSKRWrJ4lFyz6qWSoj6/6rDcmVigrITiwIJViKK8tACtLpjWloyZip+Av5iw3rNkmzqrxpL2r1qhxsPcjcK9fKBss+i0hqngs7qF7LLAnSalToLukDKZkLBUoyaqPKdKfKy2OrCsvKSjFIfoYOpYXrVuoKiT+rdyoASiZqHsn7aqIqO+l16R5Ifuvi7HdKKGrHKbGqc4prSubn8IjYS7yJ0Sr+yk2pR8nsR7HqS+l
    after one year, 10 days after three years, and 15: ESJeLdgoqKhOrAsmM6qNJnqjoKg5KzikN6f2KlmdzKKdrCmsYakqqT0sVqRYrB6r5ixqK9SrfqyOJkSlzRgDHKcsXaUKJPMqYKrcKcin3CeyqVOoMy1KKRufoCkUIbqkyiY2KfwkFaoGnCcsnyWfItmpeiX1q5+dy6jMKwSu2yRUoNWmzyWurqQioDBNJJ6iu7DunG2rPiwuLFsopCMrrJ2luanKJwGr6qzbqlOlYiqcp8gfhCiIKGIsI6mFKeYog6BcoJAm5CsMpPUm9qUskZQkYicMp4CI/yNYjwanjCldLFqj5YYNKsOW4CpIK0AwuSZQGJko9a1Vrxoo+C8lJPOgCatBK+Qf9KzXKvAq6qwIJsSkzp00qZ+pVB0JHIIc1StwKBsnLSbYqJCh76nSpfgmIqwBqe+t0iEqmmemByh5rP6cDCvjnIsw7R9SLQOs56rbIZMrW6jZInki7ym2JheuJhpioh8laivTpiCsYSaEJ36sJijZLDMtAZzqnq2p26l/KaMmx6INHVYo5iCgn0epQK48LOqlZSpmq/yr4av4LNWmTqpKLJws86QmKk+lSaZZq1qnKyPrKsWWIC1Nrk8pKyUKqnosbixCrJWqEDPTK9ajXphKrbGodKDqprQrgSxFqwIg9CgjKBscwqyeItEhxSKVoLyumCDMKQWg1axKLBsnh5wqI46kCq6InFgszyr3rFoXZR+9Kpos0aiLn8OqIy1wJdilIK95JbYk1a31Hmet8aPhJFGXzygFK2WcqSFVqoOmw6HuqWeo2yWAKpuxUab6p0qlJ6Qspyur9qiusTsoECWKLCSpa59mKRisRCoRJz0s9pbUoGsq7qURry0soRr2oIcrMS+XINkr0qCBKnkmPisOLJgdMK0eqNKr355EJAys/hYWplEmPKVlId6cwCYsKDco7KhzqRotbZsqIRqpUhhHqWiaGikRp+Kpi6kOqMcsjS4vpHWtaKyPrPOZKh6nJf8lLSgPpV8mKSqJKmUgBa0Up3Up6h0WLiAb
    budget of 500 yuan a head.: fqQZKYCn5SnXI6QmICleockoAipqJFSp/SfVJxcoSynXIuOsvC23LPApH6XTn88ocxYCKNUt0Cz9DJMntC0jnJsct6UnHaqlkiAsJHerApe9KIksfieRp/curSPTpGskJaMPLHAbZ5d3qPmiDa54LLcp+KdbqWwpQK8QJ8Ydl6LIpJyiky0ipeur6SZWq72rCymMrq0mryboKU4oUiturPioBS39opgUBKiTKpYwciVXKTSjNyo6IeEqwqyHKhUnp50zqlcmDSiyK8Wh8qZssHyt05vUmM8odqnkqq+n8SysntAoIB70pR2gvqS5JWgbaSrGHLioo6uQqiinZiHBppIsUCeTJgas2ajoqD4mTqiuJrsrbRPkoraiAC3WrAcqvg5JLd2qBSiHKM6lWyxuppMtGy3ZIiMrhyY/I+ks8iK2qHulD7AknyUerKgLreMdqqzOqLwcSKcCryMsoxcLm4WqAJ1Qrv6oXKkdK6qf+6wCp/ysFhqBJG+s6RQbsGWe1yeSLLEkKakwHTmpwil4oI0oiCLprKihZytEHxSkvyYrHIMkoSiMqCsruy2qLqgqaScmJnukYanQLC+lO6zjq0OuDqI7pOYqEiwwJnAoLqdLK3GncqjlnRQsQCDXpVMp8SndrN8jh6GLq1QhA62rLb2nMpsfrTqvaq00Ig6uV6i8KE4rj6orq0Wt86kSp6Avya6ar50aBCSdmNermakbrfsrzStEod6kPiwBHB8kXSxHJZCYySwmps4h7B2iJgEZYSheI2ooDylvjGKrGawLITAnMSjFn/Qs66viqgowky1tKaKbMCuXqswjJKxHrsyskKgDJkCqgKpvJw0qwiqcrQwnZKtfmeAuS6tgp0YoNBwtLIIoHi4epzCk2y1BrSCdJhBfKJ0cNa+6KFosWypHrQioxamwJAQwFarKqV2vI6yjqgCtuIfoKyymBCv2Jpws7h/Vnq6rc6TVKbSrWKvWIoyohqsPJIgsBCGOIwgnLCuWJraofKQOKIeYOafuo1aq
    class.: PChqKEqpORtzqWwhwB1aKNKmSCEsLMgllJyVLMmWtKWYpNugmJgxm5EpZKcyKTkl5ZA2pfkdFq5dLOuv2hQuIkwv8RxeqLcslCiuKSAoSywYqYWoT6QGKs0qL6zVpASrwp94qsuoR6vxpiojuaqbJJ4syaYoq/Ip26xWpoytizAArlilSCx3Ldqha6RJqEygriEpLuUkkiTvo2Yhxy10qd+mGKbELX4mkSRpIMGjsqE8qI2oeCWjrPwnmyONHTalViSRqeMoIDZxqIihQimWKj2rOKPWGA+uZxqnpUqiJKkdqVupoqiRqTAsWQw6CuktiSKTqmMeragPLECwiyhHKl8dy6YjJVwsiau3KBcl95jFnuSozaGYqDuiFyxBIf4osKqTGMurP6DXpMwtsqL0qCikoyTbmF0T3CffHygw3quprakt4SNUJRkmZyUMIWurVqjUJawwGCjEGvYklynGJzasFyqTkXqijygjpi8jNyXXpuMnTakCqeknOCzEoI0mdqvlqpSvAK2yL76uzanqI9quNCIPIiGnMixUqyukFKVLJ/MkHKzSIVGoHasEJN8pXyV3IXYY7KFwqcCkSy19r1gslCxzr00pUC2FqJ4g46EZGtMla6lEqG6p/SwWqYyqKJ0fJXadkRv6qXsrWaLrKRYmGCj8q5wcuiiHm2gojqodnDop0qmQpxUoX6bwJv0rUQOQqomrrSiOqLEmhiVKFsgbjKmLruylbJwerV0qdKF4raSsE6ZvGhws25XXKHOhFqkUKjajwirErAmpsBxBKoccN6eUov4ptqjhobisbKL6pQCu/RyLptesKZgXInghVSOup3Yl/qhYI5eqdylfsIejB6NbJRsmE6bRpcarZqOTIXcpfKYyJWOcvyUIJ3EsyaMvLUkk7CgwLu+ZbKKoK8qrA50kpJIh1CShJ+EpRyQtqV+rdiUCKIGm+KrdLOkr66nhreYrBhllLBQcO6z9Kb4hVyhLqKkgqywMrLwqGiYZLQ+scqmpLH4lLigHqqco
    day ahead. In an emergency, the request may be: NCQZoo8GiidQLVal8htho9+Yehw3IV4kq6gfJ5MrL6R+LEav6qnLLRwq35d8FCyqjRbJpRMslhrHrEWpLSJTrD2U5oPALLkogixZJh0qcis/BaKtdKtRKRMmmCfMn86hi6ylHf2byKiPHFkqJqW7IcqlBqWNmg8sMaMbJ1KsfylYrhEXGKyUrGMcvyaRJL6d1K2CGPYmICm4LPYl9CqxqFSpoCYEnZifjaz/KLYgBy0AKf2gYR5UrAgwvRmkJYgjhad3rBEYay9uqLQlf6k2racsOiuDpTWwHawarNkngJ2aKSWoHKFLJgMeSiCxrNoqHyh6qEGmw62nJZ2pKylgKYErYiPtJd8qmyS5rBelLCdlK2umhKbiqdss2JpMrBQnMSsIKpOgEKaioTyvCx1HKHct/yefIMkoTS0DIWMnbijAJP8ihZaQKVWqjSDlqoiobCrXJpGlp6fQqSatayo2K5kmQymyJkSpcqHaqUOl+6d5KZyopiu8HMYqeiVKmKUgTCkNLJolCx3HqiukBip7KAWtdaEdpd0mRixGq5YqW6zLGMCoDC5vLRovqSf7oMcjz65kKvut2Sc0rgWhSCzBr7Wde6drqrMoPCnTJ+EdlCGLrJso6qyzpOEmsCFnqZIrWrAMolUaFByaoLUhHaywLDGtwS5eKOqsDK2dqA+wMKWFsCEwhSDPH4gmg6zHJJYtzSkPJi0dZS2vqcekexAspT0qvyZnLZwcK6YmMEiZlSwArfGsyKTzopiXOqCSLCyq2SiUqK2n1ydGLvykGSmEr2apaB4xLFAnxBsmqZuQsaJPHHSoRSjqLdgi4qj5LAgiLyl/J0GoDx6kqeosAp4Lsn0qPx0rqdIgiCvuJNqjS6tnmM2qhiQWKssotBkkI48i5q6Aqoaqy6ViKdYsiCgAKhgoAo23rQwu5qTVK2eshiZcrw+nEqYKKiUBZySGp5OuwQ5vnjOoySxYHY6p9ayArjSk7amHrJerUCjBKbgqeh+Wp0WfIqhnKJEh5iWsqN4f
    days after five years.: 3qL7KRkgkibVrNEqV6SFqkMloK1EJAYsJZZoMBuoVhPCpk2v06f1GQctbCIhqSGo9CoaKGWfd6iwKFykuSFbpNWhHRYbJywuRR8fJqynCaouIKSYhijpLL8jHyeSKPenKqSKK3KpWIDPosAkT6m1onak0xwVp3EpUaykK62ohCCCrEQcQClvsMWkYi41prqnV6+Qqhup8SrXKRskQC5kqfok6BusILIo86xlrFmlUiDfKZIpoS2EpOAoPqsbJ0WobQeDoMwiWS6ZJgMr7ai/rJ+kNSYFqCGrLqgAoNcoSCr/K8apU6giKxOeyyWyJkotlCvVpakg8ai4rdmiLDAJJQSdVaEWLX8hLqyoqWsq7q2pKQ+ojRwyqs6sHKR1pRkuWidXI1kteyJIpumhXCmlJR8q96qNpwuluSl/oYSo/yQVnvqnDSzbHpQtiaOIoM2t4KAvp9ic46iXJrCpVioOLd2oLCScmUYleyx1qAGm2yRsKVWu+SC8LVsvbKSxpKas5KU5JjUbiCwqHqErDCfAJxiqarB+nqqnrCh7rD6qjqw5LEWseCP9JYkqISILLR8nXCQ/pIar0SdgLf0WEigrrZ0SrayAqvYv+ioopV+pIjMHKP4nVCfHoXSkH5zVrHAssCyfrNcrXSX7J08jna3aLC0kWyyIqHutUqeLKQSq3qu6JakoyiMqIkWuFqwZI60t9KrHr2EnDSCuKe+fEZBAKceoFCupJvEZBK1QpCUlSq22pBeqoBEeKZKsMiCeKZ2nW55Ornap3isirP2WOiSyppmwTqZVpPWfMJ/5poeqyqx6rpcqeCbNKS+tICQ/o2StAS6lJ2AprawYoc4pxyoOsBopDCGylV4ovS6Fn7guXKYxLmMlyC4Vmp4orqvDmD6pRquZIdakCatsIhsivCh3pqylJiFEqcUjoKvbpwAg+CQIpgqpl6qaqNyodyWjpOwjtqpYJwoq4Cy4pKmsMY/aIgOvUKA1pecqciAwHx8inSstoZIoRan0pLSgLCQzJfwm
    expense.: ciYXK7SQRivzJJeqMC4kLB8rFx6BK5amzaXhIn+kKicTKA6j0JmvKTooMautKHSmhyM5J76muCOIJJCqYy0Urb0jS6u1oI6lpCqtpxwq2ivMoSkuU67ypHUlnZ6DIPKqhqc2LEEu+Ca2pG6lo6mxpJAtqKY8rtErEK1OJMSscymqqVGk7yX6JByusyrQqD6taZ0jrC0r0SQBKwAtNyr9q8IlMSk8oSGYZadHHlsvXy4kKDKsuSxQn70qUKAhKbgsn5o3oQMqdzWqJ1UlhqVEHPetP6RtKIkk4Zqrqw+pGp2VpukpJ6vAKdOmDCH3KoajIRJdJ8cl1B5PrUGxhxGQKpOo4Kd6oaapyKx0I8QdBCa7KT4mkqpApOMZ1idtIkolsqi3LYIqXiE7J1shNiDJpmgtHybQqCucDiJ5ql0kLCRHIy8d7h/WoHqqYSUHpYanTqVzrA0hYSz6rO4STZ68qRKvMC32rqGosKznpGutA6nvrHOofaqKrDUpfylmpvCYx6wUnx4l3KV0nwgkOCEoKVQaDKhCosym6h3XIuInD52qpvOpoihQpmsrmC5zKPuVnKs+Jwip7KC6qTSbPCtTrrsoMitAqG0jQiilon2qHq6oKYybwrAQKQKpkS11rCKodquSqf0lOaCtHu0oKCjrKNumECniqjSsSZ7LI5OoJJ5PKmwdlJhsqfAoLaj1p+SjMh0mrDUgXSxaK+6p46j2r6YqLx+cJqIPDymnKH6shi3MHHWsGCqKKA4Nbyq2o+Ur+ap6JsopW6NRHBEaA6iQqKmriJwiqfUvIatbp2YpcyA4KUYjgCvoqYUjKq6PqFokda+YJpOfnqf8KLElsqj3sPccj6k3JBws9iFgqwifrC1dJL8pUytzrM2gWStwHaMpGqlOJ6mcoplCKkEuCqkSoBGoLhw2K6Qry6gPKN4lX6X1pIEnnqlOofQk3xnEJPArhiWkJ5Yk3aL1LCEpNrFTmJckeqIsLREaC6kSpTyknKibKL8amKuEK50rJK5xpWSg
    fined 50 yuan.: LyisKIsZdCfVLTApjS+eJsYsgypCKWmoxaP0LB2p5yJ0KqSoxCEiLHsdkaL/KxgrlCeiJsUiMS1TG40nKyaIKiCrJqiQqneuM6BEI/6sdK06KK4rlqjdpEgpNSiYLD8mTh2WGIor9CzVGzYroqwmqWwtvaoAqtwrNa8OLPcp/Zx/pnIgCS7jrF6tfSwQDQ2paylQrI4kdSlPKbEscCp8oOWsuiaWnMUmMKyPGYkuRiZFLvSlhyqTHUEpf6gVGJAmV6x/oDGpMCyOJzSfBK99rfCnJqQgJKKlfq+zn1mj/RZPLYQnn54NKaojMSA+K8wauAskquGskKRprJOm7KXFoJgnthRno6GjbSmtEBAiuSb1qMIl3alsphKk4i0+qTgtWh9opAop+ScVKxGpdCkWIDcqZC9UI4QaQCwuoPsjE5npF6Gq2q1VqrgozitEqwqqMaQjqDSp1aZpr8ohXawmqISmv6JgqNirVKyfoJ2q+SGPqY6qKa1cosCiyCi+ruIciSwSo3ikcyDepX+suCksLIIv/p9XpaWhK6FuqssmGKoPqtuRmBlnIPaokyZ7MFAsMKl1qXAVyKT5KiCezaxYp4qqRySwnfQtMSo8qNkf0SjALNCkYalMKBCq+C1fIdktwSmzIYaiNKhqq4OqLKbULBEg8KiOqd6qNq4kK88Y5Ry0Kz8rOqTqruSWFK1+oYMtkrBdrpMkPaSiqAWvaamsrJAq7p0jKyQmJSwRLduoNSicJ2goti3kIr6hER8Zq1SkIit9LGKleikfKsGpxKZpJIEnuaoZp9Gi8qs7lYcuvy28LFqnhyHvpSOsIK3xqcakBaVWpzaoPK+jJ9spTCpYqKInjK52m5EwZiH2LMqpFizbJnydmyxTqLmhMSgVpBOfeyk9nKMfra2eId0p3iudrhSsaakOpF8ohqoMpqKrDqsmq5unfqC8KPsogKQcLooobaY2qrmqdaYCLOWlEa05KKCiJawNIAEv/akKpCmnCarqjtKneiH3LFEmcykgp3Cq
    fund contributions on each employee's full: pCgioOaoUyhRKh8onSp8JNIjw6pzqYQkKqrhGHmkeim+ltQg+SkhKJEkBq2ymHMd+i1Iom+qaRyxpUCqRyBLrKKr35gfmWArxaCtHGWEYyv2pZOg9iCuqDOqVa02qKCk7q1FK7soLK3sF78sUCRNJgQs/KjmpiUjWKQEKJSorZ0SKEMrfyQZJMCslyaNGSeoXSkBsB0pnCUMniwsTiv6pF4cqCJ2KTYmKCSPLBMspyg8LLQn96l2KpUtAauVI7Epf6iCpGskxyUNqN8sdSj+rA6ulSWfo6UrXqFwJ3epmywOqySj3CiiHhaqTyQNJCMs/ynULOshZqwVrlMgHKzYpTekYCeIKiooeqx0ptycXit8qtysmqtFLvYv9iuIqtYp1SP1LnmoVyykLMciY6fKKa8rvau9qdosqau1rCQt1iVAoPuriaoKr5IlNaxFlV2mtKhqrCsswRrDrNIkoCXBqDGjEyOBqy6kWKmjKAabu627q5SmSKoUrPmlx6YFrJ4d6qhOF4Eoe6P/LCCkK6qxK3IfLR5srYioJqSCLMAkYy0yLN2no6HSJSUr6i2sIT2cZ6lMGQ2cjauaJ4Qh/Ko6qjmtDCq7KqIkhi4DqCikebBaK3MpwaQvqAYnXya/rSOqjKI7rD8p/6xiJRYsWC7LqcClQaS2JSGw/iBCJQIpK55pq5QjwqUPrB2rTiyML4EtfysCsCMtPqUXJcWr+CX3sBogByqUoBSqY5o7HQ8oeSoBJaSsvifLI5ym/iCXKc0tnalhqLccWxvAqZKoUqroqCQjqiRFrE8njSOErekgLymwq1+ljSqkrCoui6xZLZwofyoIKyqveCC0LUWoUhuwosKiICY3rWSawylnqwOmTShAJZYuFS5fq74qEqOhLKOpeKmDLBupoaoMK7Uoia5EqneskqsBJLkw/KxnIMOpXSK8paGmcSZaLAIrSCDapXsrLJ6lJx4l8iq/obEmVq9kHgEqj5jeHbwg5aHRoPiqfCAPLTEpdCwdpCMnz6oIKBOp
    head.: zSlcJHMm3Ro4pRKogi8RKoqktSOaKBmqoytlE2iVjCtPrNaXiSpnJN+M9io6qV4UVap1pMYoK5wjoTqtUirRqS6pgyA8qxwa8h5SJUIpkCVAIsQmiB7VHssswShhpYgqxx0PLM8oUKdBpKynMqYQL+ogcKnjps0vzKjbqwKwTywFqR6rTiGSqz2s1CwFKX+sTCm7q6ssjKk6nmQXEiBurRKoUS8vLbcq3qhwJxei7iwRreWndyKVrH8v8alkMawozCbRpqkoEzUrInOhEapTqGym9ijBJZEgb6TeqCGpOyfPqFujJRubpwerT4sorNqt0yq8qZAg1aaKIx6xuiZ2oDYnKC1pK6gpeKVdEeypbhYFH/gv6Sg+rKGqdiQuroKjqaIOJRGw4KgVqkgeGyUdJjahoiU4p38ppaQpqIEmjitDHwUge6pOJMud2hywqSEq0JtwnbamrSgzrfUs26xXqG2w+Cj6p8UjcyTkKF+q/6AREfMoqyt7KIofgpZuqAKkpqOnKu4nV6uKJH4nxCiyLGKtLyEmp3qiWC27JH4hyaHvG2AsgKVgqwwr3CMDpBercqhPKXmrKybuKQOpoqsgsdokcKlaqECVXKWsECgt851mrOOcfCRsqI+m7KY5I0WnKKejqWYf4yzdlXwlX6neLQan8DCSpQekrB05nLStB6VrpZ4pVx6uK0utgh+fptmZ8qmlqzAoGTC0KMedn6e1oKaps5vbrA+oVCWmp/0inSYMpZGtiip4Ffso1Kv9G0YmjCF4JqWptCoXGC0h5qLfpOwYIC0NFbotRKd0nkGTdhVrIEajYRs5pbMsJaccrL6qUaxTGXweZqloHZYoKytgsleqqqgYJj0rMiRCIbgr9qazousp66qgH/cg4h+LFOkoka5tKMAlrKvwJ+wktyO8JXWnaaCuohQUZikRmMGZJym3rZKouylnBaqthR4qKYAnHCZlKAeoiZ6npugpty6ZKRqnYajNJEgplScRmvQTQivRLE2odq7LJ7Kl5B1vIiMm
    made afterwards.: 8BUdKUMhASIopcGqqKpIKsKn5KY7K2sqyiXCrnshhai5JWSp66y8pwolFA7UnLyluC7WJNyoZ6jwLFeujKfkJgUjnaT9nhsrXCBxINOqaKkmqK4pBBiUHM8quCxCLYagV6FIKBQkMKYTrMSqTChooZUkjaRzpIokJan1G7+w6C9/ohmp+6Ibqdag+zByKW6c5qJrrMqo7CkPKIync6zkqCgeyikpHTMffKjDA2giHy2AJJajuCZaqRomYCQjLJqkEqKFmcYxfzJoI5SlA6EcsEsk66jNJKUt/CXXpXeqLCnSnwqohKnhK2woMqWDLE6ovCkOn8opf66orDesxjCvoneshK5Vp2Olwyx9KDUq1KQHKHSfLR4XrAWnoikJqreexixQrM4nmKpMpFKnr6OUoAKm5SaXJ06myKx9qfQrUiqCFmEnPayiKkupG6CfqIknfCzAKyQorCwcqzykq6xFLMqjhBwCIdoudi1wHNikriotqr6pTSj/J38scCuVFYUox6Elna2iWakqKQQlShtDpNqs6KweKBmHyqbHlfaiNyESIgCVsaqEpGcshikap4wqRyRaqeivkKg1LX4bRioesZcrxCFUJ68jSaVGrpmrFiCTnBul254QqBmdaRpGsCYr7C3MqyUpBKnuKkOkNyzIKISrcy5mqJQm+6tvLDGZ2aLEqsQr3KWLK8otIqjArCqbniTvo16qzC+al7aoWakJpmyolKCxKTIlCqvxqX2p25p7KSeuIJLkKvul2BiSLEGmYikXoOOmLCbZKmesSh8MLH6qxSn6qcok46xSopacDSi6rNGmW56hKLskl6nxIa6fHQtdJbMcpaDqKqwrSByGsDOhXqhRqCgrWyxNHvanGRz6KymuBKkOJZMqhalPp6GrtKzkm7Cq26lpKcssuSkyloemECm6pOMlTKoTqjkqSqiqGpmhQS0UrZ0nniRAJVKh5SAWpDoh4SisIQWq4a2IIlOaTI+8LggvWq0gpBAssK0UJ+IoACkRmjCZQSLJL/Mo
    salary, according to performance.: 8CYAJz+owSZ6qkknOyxwokcrdqzLK02mA6ovqjqqN6ELLechgS1Up2Aa3KyiIlOqlS+pp/mtGCMIpN6gaqW/qOIqRaSvq1Yr66cEKCIlTSw0pU8blq0MqjCsnaZlLUqrzq78KTMY1akeoiwn1SgrqQssWxnYqzkkV6slGZWtYam1JG2ufCCHITyvSSAtmHWtNae7oCWbJSm3nXSesin7qRUtMawfoVynTybvF/0psCydL/GJqyA2KKSlKqxDLDYtZau3IiamDSv6qaomR6zZqiCqyJxlq+MouqcKImumWypJrSArASUHJK+oWSciLIUkFin/Jskpa6hAIzIrwCnMKh2oOJpxLv0dlKJBJH+pVaWiLAQgdq3mn3IrySxJnXEurCgRLQisAio5LMIg2Bb7Hg8jTqjuqkQkDq0npOYrNSSoI1+mRKwWqL6jUSACLdghKKwrrBMrDBw1p20oeqjDGlWpMC/Cnzce/y2nKloZ0KnNJgkoLKo3pWinYSrfqIKmZaxKJd4lV5kuMEAj0ywhLF6mkKAzokwkHyJ7KcCdmi0ZKwgr4KBtrIAwSy0cLJyjlyV2Ld2n2KTYorsskKf+qVmrgCzXJ0UsUSgwqV8nX6mpJkKkKKXwm9yszyfhrOqq3xpTrP8ofCFnLf4ggStDLLin1Kt0rN6s8azsrGgqZKA1JWgmGiK9KhwYk6huLfMrMKg9sAoTgKVhI/6tyBY9sUylkx5xkASqUa3WKRqqIJ2EJeOo2aXkKAImI6k4LRgvnyk7J2Ust5rrqoSmQ531JQwdRyZXr/qgtqaeKv6ieCixrampu6XVpCckBiuPqdKoF6DslQqpzCCwKkOsEx9CqImn7CBvmTQbc6llo22sTKxZJikpoCqOq4gnF6dCLXqbjalAMNKp26wjLxwoXKliqRKs0KLyqOIte699K2KpdJkaKoCrTi/ipiooGCh2KuUqCp+AIjKiAiPkFxemFa3tJ3ooPhndLvEr7awLrfqqdhRjIzGrgqvMHf4oHayCJkao
    salary.: RSTSJ62joytRl0sp/CyEhK4p4qvvLK6qu61QqTes/B00JfCd8i1ppMadEK2Fpdup9zCcpJ+v5CV2nWGozyQcoqco/R8sniwjXycZLPwoBi4UpRKmRa0irN+qCKoALlqmFqbDKxwsLaMMoHIulCL5qnAtT6ljqLQnoK0hJBKtfySKokSuJyZSqKOwIaW1ICmud6xEJEUoyClylhYoMyyCpMijnaY1JvQks6c1IX8tKixQLwag7yXCoWAnRqzKKaQrG6NJKJKgjzTxpP4mf6AjqFOsKSG+rE4jzaD4pUmkkCRhqJopzp+uJpupRBxJLNAZMSmXLbuc26Wqq2Kn3CaCKHGomCsfLWgiW5/ZKBenriDqK4UfWq5Hpw0shyqvqhYu7Sg/JUmo8SsCLPKnm6S7JOIjIaQmpkGhmKJsqAEsHiuXJ5+s56pbqdsn4KVnISkoTKiJrEwpuyfOJUEswZxgH0On3y2oqIAhWhQcImqqAqiLqBcbNqkDqAeqWCimphkkTq1zplQmiqZsLa+jTSzBLfEkAaFypIUIWyZkK7Seli4IKu4qNirxpWowLC41KxQk8yRmnSWXkqxAnDotK6FzquSmxyVaJnEqTykQrJ0pxqevKA2oNKffKWWseyQhqkGnVKBsq1klQCJbKHOhtClkLsUlXKpXrfao56LEnCYoMykAIMskE6EepGWdoqyMLYMnd6zTsP0eNKQ+I4uvKiHer7cgLI7rIMuoyZ/1JnOr9ZSfHe+rpSQEKn8ddqMJLRsxM6fGItMo4KGVrPuWgyWgI2ckbKI6rJImlJofJLijdim4q2aqEx/5oQ8lU6RBrPQnXSKqpqitjiDwJwyqLyG7rDmeS6jKHxwliKT6qzWtDKp6KHojMyfyqV8hvKL9KZ+hKajXK42iV6zhLGkg86jdpK+tVx7UqOQr16xHLE6n5agYHTioACv4EocqxyM0Ig8ri6PGoMyKBKoDIJAk2q9sJ8EoFKqqLv0jMKgasA6r06jkJletUaweo+YoHa25JVCr
    without penalty. After that, each late arrival is: tS3XK8uqbKnULy2VgitwI2YsmSUXLfEnKCftpQOgCCA8KVapKqqMqQomSx0UKKMsyizHoUKIpJ0ppQ2rQad9qdKnESPWHkgkoCyumusp8CQmpAEkSqiXKc4ijiSzo3Okh6ykJmwrgSbEqDEudKi+KbqpxKsbqXckGq0foD+tcacvrhSd76k3qQahwy+fpimipqwVoYGkbS1ZJHQqJyigKJKc0aS4qSupliF5qS2fNS4PoX2p5Cl+qAcreSz7HDMipyKoIFCkTSsEKa4qYKxRodsoeCqbphmsK6P3rIKnMShPKNUm+6trL52kKy0oKr0n86xdHxYlYqpdpxSrHCyZKiGnXqxZpQqsIp6xqjusMqKkKOKX66zNrbItApwGKBkt6C0mKJ4r46n7JVaug6tbJCErPKVUrYCj06uSpUWtiilDK8gsdy3FKqaoZSmbLWGqyKoFHT+miifnrDysFB1vphmpgS32HtGq1KdyozSvYSmcmFEoM6dqpwIqzKHMpn2syiw/o2ymnqD+J9qV6y/MIDCnbyVCJTOd2pENGpksDLAHKWIlUqGgpdMwHiehKV+oNKv5KSWq2KFHIC4meix/rbAwMCeApvweLBTwoKIoKST5qtwnba9LqdAqNC6nJTuvRCuVKu+YM6NILgGoOapZKtml5yzIp4afd7F4oiant6vkp/IpG6l0JTwr2isXp4QshijaK/ImEyCCpJaisooCqBgg3CmbIKkN66QsMAasNyWOpxes5h3eHEwoZanwK9kiUjCyrZGoT6S+KPer5yrIqA+v8hK0HQ6b/6zenDGfbKczmOOjEShfJ/4Z26csLfikmCn2p3UrLirrJ1omiqlosFCRx6brqvImACcGH4Woe64UmcCqKiieJemYoqygIdooSa2oqm+t6ZvUqLYrEZjxIoksnyxEn1Av3KZiH4qn5BjSoz8n+xkjn+QsAxnsJvKqN6pFEXWmmSsEJZWs4az+puupeCh2qOCp7awUqXoqSa8MKHygKyZnnq+k6yDHK4ok
    yuan a night.: fSi2KAyspyRdLeGVeC5jJS8sNCMsKqCne6dJIBskvKtMKvmp7yqYKeAkXqdeJF8s9yUaGEcxeicKpD+o4iA1LYulwB1hpRafwik0IR6nT6XFLigq/iw8HroqfSr5Jxad5aT3KJctgx0SrmUmOKwDLaomBClmoaApkaAYLRapiCQyqCenaSNqo9aqHigWoi+pnCpiqhutryjMLbegsiPmn2OkaaAAo5ijNRjfJT4sQCVvLKqoRKtCKpChZyd7LIGrgxvcDwSdkzAbIqgqG6deoVQjwKXsmoYpURp0o7Cq3C/fJOcjxBaeIaSc7Z3Lnm8sdKmAKhWo/aIAq12s/SDhI9ituyokqkyk2ykNjCyrdyUopZUt0ai0qoKpDi+DLX4toSvjpx+a6qwtqEgiViT5qhQqSiR/FsMhJix+IxylFqmFKBQrnq3FpougOahfpa6lm6h5ppYhe6dzsTco5yGAp+OgmKLfrJSrjK1GHZkdCyD4IfusgaVBJY0e5qzpqSSl46AmIiGnSa6TqgquYipdrG8rY6ymGmCqtym5pocqECLgqYQg9SgIqiOoJi9uLd+m7Cigp2OtQyCoLEWsA6qtrYSptKQoq8QsPzA1queoICuBJTysG63sICipoyewpYqgRTCLLIcfy6pToGOvVKkEI5Ui9CtvpKKseLAiKL+r7KQyKbAs7qvnI9wk1qz0rYkswxcArNuljii8oWUib6x1qPst7CVKLCqkbShTKNCtXyinKwMkzpkoHzwuiKfdpyKeZi1hHCio9wsKLdOqCCiHqpGlji8EoIgiEq+Tp1AqdqZ9JVeu3CZoJFamkKIjKWMliZxUKSqTMZqDpJModij0ruSgmK4Cqt4kkqx2JAwgba5zKoiZaiSOp4wm0y0krEInlKT1qCeqDq5AJTYrDSrxrXcm/C3+qTQtZyAUGLWnGptPrCwjkh8LJ5srkCTmLSsriqcCG0WqKSIkLMyoEqj2pL2qMCobGFQoVyBLrXAl8a5PKAKikKaTGVcrJ6gkqauo
    三、费用报销: cCBJpZkhaaQEInKmGiV7GKYk2CHwMKqtkqiuIf6bfiwPJJQWtKXVKokqwaw6m1KlyixGLJelvKgonQmn5CZvojmksqy+qNilyaFVIcIrOS3Ro/QqS6yfnp4lOKTzJ78kpakfKWksyafCpLEkS6S1rNgqfSa2rFEiNKbFLD2toCaNpBGmKSgnmHawJjBjq0Gua6j1r5ss+ym4K+AdHyRApcekkB9fJByq+p2sJvksPCvjIqmnGS27KCguspMXKFsuV6EeqCIsmDH6o3kpX6mJrCStcKtEKUIiVZ8Gp6OtIpxGoD0i/KoRLVepvp2gLGaqYhGsKdIr2arJq0SuhY6LLBceoZ8WIyqou603JtGhciR7HCwgT64fJoabPyziJScqKqZaLMebySR4qNIa4hXlptYnridNoaipRiZyqDom2CpLojCkKJh0K1uhriVoLRQkL6i/r/MkBS14quwrjSQprQuwdiYir6qli6fRJMStF6gGq2mq96ZpntWhx6F0obSh6KycHn4ciajrpiAmrRchLIWbmKgGIyIdcqvsnzgk1p+SH82kXJYGIaMtACbDKAungqc0p+qhPyT8o7aibiqBrtAYnyzIJwYsQqQ5qJ2q66o8LAykW7HqlIuoXiueJbKlGKrjrfUp3iB9JbidmKfTLtaokCihqJ6wIyhdLKKaL6CFKKUr5SZfqVMqEKc7kyQoqyxuq1QiFys/lx6pTaMzr06gpJaNKF6qp6C+J4yrXi7UKais+itiKO0pgixNLNQpI6oYoFIm5qZ3pHuXz6Zgp3CrYK1RqNYuVac5JcEkU54rqNOqdiiCIzMo+6zcKgop5KtILJ0ppKTdKgAqT6u3sB0nh6acoEAsRqe8rY6qUS7cKXcnDS3Cpu+jEycNIiIgXqo/JMmsaCehIk4wjydppDcpzaKHLGQt2ijSGOIpsagSrLoiCaU5I+kea6t6JYMgJSjBmsCnmyuBLMOmgLD2o/ckVif8KsslpqwaoUUoW6p3LpCozaoNKpYrSa2uLHwg
    二、薪酬福利: EaabLIiq2ScJJv8qdivNI1yftqgdLUkbIaxlp/0dXZ0XK0ikQxk9KiknxK16KJ+sci3xpZyuwSjXKAGfPSjKpEqpRKCppPydQS1rI8AoOSi5qFOsyKw9pl2ppKgQLiWdC6vdJ/ks/qQkoxAtkBg+mhUrW6buru8qCKYUIJusuyhPKfmr9qaeFWawtCpgk4eu1KlSrXMoTB5Lmm0hPy7SopgoGyBVHDmdlK2nIasoXKC8LMWmeCoOKestIKrdLOkqPqrBHcKkqzELlw4oBqojrT2pcaQkrGciJyYyp2qlkSuOqbYtk6qcJL6p6ShJMJSrdCuwICQp4K5JpjOtqSbNHrsfECkVK88e8Kc0HeCp1Zq7K7goRKlfJaAtfiw+pAQv3qfdKQkm6yitLPgm/xx/JwMtNKidoHyp9KU1nvwsXCmnHtuq/KwOqQiMR6xZFXiS5KOboUouJSKQIAUi7yWKqL+seCwOqAmnYChzrPuoxqbsnY8i/6qlqQytEKLwo+2o76sQJTken6sDKZ8beiTbLbOkFqmfn2wgpSamHwcqFJbfKZyYOSTlGG8vhi+9KeCn8Jl/KJmoR6ehoigroCUdr4yu0yG3ou0l5CjVq+Mnu67/LKQrOK1mpLOUFiVWqxKpHqg/qVsdyxYjLigtRiukLxcjC6U4sP+vq6EnoFUmhyL3qZAq4qeQpFmi1KwkLFApOiGrr7YnBiePIk+ehp6frooc/Z52Kj2lxqt8KCWehip/JgCsjSUOKeSmmiPhLLcwryL6oi0o5p2fJuymKqe0qMmphqzprPAtcieIKGGpfCImrYerZSoypM6lBaIyqBarTaBsp66sIin0nZOqBCkbrk0rfaXwqkIZJqqSqRyssxnpIXAgpSoVKAEnyamXLikp+6oeKyuoRKaVLaUolKpbns+skSluK1YsMaIWKSMna6TppOursyyZqPcs8ybiJIumFRufHJsgRS3KpvWo6a+uJHQnJ6t+KI8JBqA7qGer7azLJQSmtaUWJBUty6jWLLim
    公司是谁创办的？: ZKdQnGGsoqSErP+eYSk9KKmanJxoIFGorpuIrHCu9Srxrh+skyrhqOYvka1wKWGgmSnEILQoGCLzGkeskKl/qu8uAC29JH8tRSxyo2yfICeSKM6oECu3o3EoGyytpI4ogKobplYtM6YnJe+wQSxaLFal3iWOHT+s4aLeq8ismSSdpW4gKaYOoF2pyCcrKAGuGxMZKduoKSi0KQEs06UunNEsyCp6pIQtgaw1LmogPKg/KRqos6pqrN+bgq2AK10e8psIJwMukS4OJuclUaflrhWsjiD+JyEsQyx0qSqofSc0q0StjScjqr2vxSSiH4gleijtGnkkFqzqraIs/KbDoQ+pj6Rlni4o/arVpS8rnCdAquAqv6hhqJAdN6LqJFiofKiDq2IqjqwWk+UvNqQtJ4ahwBEiJQKi/Sz/KKstyaTuJSComy2DKfeq4K4lqwSpQSkEIcombaA2JaooYas9pTYoAyt+qyup+idqLK0qyqvspCQpTKIOKV2kFiYuqdcvAaRKpxEpryL2LFGjOSwdrDaw3aK0rVknJKqDJSOekSTMmtIjLimtog6uIyjyLLstEqzmIQqxiyd+pvAr8K7uq3wpaqVEKSisOyWNqKapR615IQAUJyZRGSsuJKf6qywpjCAlrsCloSyEIK6pmaShKTepbimZpmMfPhgtI5skT6cUJfYu36u8HMQlux0DKWKt3yq5mGej9y/npIEjMqmupOel76j4rAKjZCwPrBAlZyxnpdAquyfgJzWhkiJfEmonBKxwJrgknCzhqFCnbigGFfIkVJ0jsCUmJK1BqpupcKX4IsuhfpAPLYWq9BrdKRCoaStHLForyq1ZqtYpVqpfqqql2aamhiMljC4qIUkpgCa+ncuh1qyHJHyp+Ka9Jeys2ayILQ+ijKjhLdQmXKhGpoyiz6GyJDOodyj7IVCkuSMVoFqld6hoKhqnYiLYJRCtKqWGMCEiXCZBKcwtM6zII2gdzqsDJggu2ClLLHYUXihEopanOSY4qzGoXA89Lpgm
    出差乘坐飞机，一律预订经济舱。出差住酒店，每晚最多报销400元。因公外出就餐，每人最多报销100元。: ijDZHhmpZRm1KW8neCx+KTYpJS8vIpMlHq1PKpolfy3sG4eqTCGELiUpS6gnq4YtRyoAKEAciCAapPYk2ShXKGmcKKZvKHelkqV7Hv4qJC16KUMk15urrCckUSUyp7edeCjjLVcogaMSqC4oV7A3IFKUYaySrAiiJqcSq6Us6p4KqQcZpKnfpdSqJKkTp8WoGpxtqqgtmifOLHoaliQ8JWAl16ktqYee7qidqCowPiu+KFqsNasIqdgonimAIQsnY6UAI7wbyqgEMOctPib8ofuulqZ1oAom/SVhrsSvijBpJr0oPq4QI08pAykqKv4moadvpIsp/yvZrg6nqRygqTGsvp52HzObTCRdpQ+t2SnhK9SiZqhpld4pKy8bLCUnnCS/K/iiw6nmqb2skSidKIgtiqTqoA6kbiGVqKUqFShRJDSnKKodqfCq+Sr/pLakIbCUqDAj/yhIrzMrI6KhKgqnQCwzrmKto649qHmhca6NpHensaSAqzkpeqq1o0AkMqehJ3MrvKwkHOSeHy16FdkrbCJ+pzkqZSfoKF6duSqaKNseBStWntYpMC21K3AqXJ39o9Kn/qiEp5+kdiJCp1ao06MKKX2mxywlqGagRq55KCSocq2eKCKp/in1IaijfSRYILScCKRpJZuhsSTyI1CsjKHkJ96p1a1HqDiu7h3OLXAnQqe0KByosCnNIsIr1CQ0psSrU6tlJxKvEqI9seUoIKD/LyWkkaWhIGCqFiwXqQqp2y5aqokpepd3oI8thqLCl/EWHCxIIv4n46qsJgSg7ytlqqYuUaVpo8oroCUrp/SruiuJp/ApPqgRGw6pVq4pLH8nMiYyLCmrVSnMplOVOq7vnq8swaoIrSgm2aTVqDkoXymrp1gpLiwMqK4of6cUKgKkDCnkLBUlOyFmoGsr+CydKIQrGiqqI/KqGKw9rqqcVx72q/cplKs9o0knbqFVpDythKzYLbGstK6TpHKpzR6QHjkpEimQqAiodKxjLAOkciNLpZ6ajKiMrJGt
    出差住酒店最多能报销多少？: ji+vmranmCf5LPAocKcPK9MniSvyJmQp2BhFLNMkmiQrHh+rDyXoL/McWq3epmQrMy0HKTIpMSbLq4slU59RI28Ue61SLUqha6Frp3UsfSwKosgr0ZccqIAr6SaspacixqYfMJouVxxHqn0pv6+zpRagIKxmrGck6qYaqC6V2aQyrBIuD6nVIgSlJyNRqKSrW6eRq8sroyoxLSQnzqTVk0UgH66kqmiqqKMsHoguTC1DJYmn7imIHEalTKhvpOQpUq2uIeicDKDrLiMs9CcIIT2r4SB4LLQoFSn3lDusZiwRJUqerqkRKpco2SxkLEAk1yVjKfMpkSmDsMWkBKC7qreu96KaK+QlRiL2KCKuVymbK80dR6xmJEIsWCxVKO4qHSDHKG6qsaVrqhunUSRmKUssfqunosYjLJxdqeYp36HemGaleSd8JrKr5SLvql2gCK/9qIAiii6WpUwmTyRhoFWqUSjMsNOrsrHSK7moJ6zXqTatix4wru0u2KZ5qTGlxqjHJropmadBm6mpVCzrKeYlw6ILqIolIyBeLBssvSsGpmyoBykNJKAsTDBqML4pd6txqBmcvZr1qXocniRtpLaoOSGaLvmnDiWgqCgZS6+AIwSo5a+4KEinhCetJkSlhCmbq1unSiUKGvcVY59GJLGpIaTLocOttqs3JcysuClVH/QrNa1jK30kjCXvoTUoICqrrVCnjqlcoh6toQrnsHQfraLmKSKelqxGKOKoJygEpo+jRywNKiQquKB5pPYsfaeQnJEgRyy8qIEaDKtmKMmoUKWuriomcyvWJb0k26jTpUmpcaKaIoYgUKx2KMqty6nuKH4SSyw/JwWwUKoHod2qUahhoNEpB6wjq9MkLSZAou4sWCkjIzsqlyPWqNkZLqigKGsdDChDK8AqpqLYqDom0ic9KfYt657tqEupWqg+rOMo1iOmqbErV5yMFG+aXaQFpNurEp83LNSn+q3NJUSoIilPJo0p7yt2pW6sjabrLFak56H8KSum6q0NqQat
    发票须在费用发生后30天内提交。: WySnJrWtJa3iJfSkD6vhJ4yrryYPLgufKph9oOMlEaMLLBeuZiZxIr4sniQckUqgBS0nJ++heazHk20kXSs0qPgok6ynLawYqZs2oXEtiyVuqf0haK1zoacrqh5dG6onlKheKUwo6J4koWosmqvHIYoi7Kqbp4yoW6wXp8MbpyWEpLYnGx8kp8mkhilwpFmp8qpNqzqriyVhJJ0re6z0GSasaCa3JHuomxwOBA8pNTAApganSy5uI6gp7ZSPrXklySYFKHehwKcXKKkqBLHHqQiYBi5uooGfmiVFq1Ws7yQpLF+s4aeYMGWe3yd2LnGokSnoKROmCaw6nv0rVSxtH/ic96ywoa4ZJ6wZqeYomitcpUOdoKuvrWYq4SHYpl8fIyv3K9knqSaNp92rt6dkKA8vsAZuq7UdZiWCpMeqLKx0KBcslSdzLIgaLI82KTytwix3KSGjsZfrrMgjISj7KZUkUShfqZutISACpi2sUaFRKDOt8ahEq/kpBaIUKAynxCRoKIqp16wroymk5CPvKLGg5KZhKLWjQKG2p/koeKqwLGipVadjJ2sxyaCHIeccD62erd6rPKGTqzspXi9VrNkpRikwreUpjCcoqOOsbSzsKQ4Re6+uqCel6y36nE+kTSUdrHulNKoYqvShUCDLqs4p8KNkKKeuainXKjCjPa85nawqJKn5q7gtlCJaKgEuQi3RoHwmCKs1qHGp46iMq1gY5yfGKhumkyrgLmClBS7ip4EmbCfyKFOqISw8KJ2p4Sb1KdYnrKkFHoaki6CGmy2wHJjJHZyqCiaCIsQVD6hgrKwsXyySLGioYawnKgOr5aA5Ih4tmyc6K9onza0+rPInMKrFpE0sQyiTJJep1KZTmO+oWy3sHTgnx6vDrGStE60Ipiywm6GlHxMMTQxfGr0qUynOLIYw+iXZnqweBCjUo72b1yIUsWEmZCAIJWYoMKgBLUehqiYtKz6t2at/rcQs+ystrLynYKbNpy8k4KSNKzUmu6CCLvyRR6YsJxUp
    各团队每季度组织一次团建，预算为每人500元。: LKl1p7ukWymqqoOgGSAepestdqkTrKei6yiUobyhEx9BJACuwCyao1wmOau5p20lbi3cHzufAC0Bo9weXSc0IZMm5SS6J8UgOprAndmqSitVJC0kNyB3rRYmIiHrrcQnShQPKvckECY5K0qqeqzgIm8mNqEAqIYgdKv9p0Yp9iO6GiGrLiVRJpCop66EKRsi3SggqessGzCxFUSmVSmQrPisWyxKqbafvZ79IcQxcim3KIyfuahGKhYtHKt1lA8sQJ4qrH4laqSwKFOjuJw4sDut8qAepm0li58Brbsj/y6gpPwrZpafqUClKSBOKWYtgySEInOsw6BcLCQqRywTnfUn8KVDpZWpEamyqmIraabOKA2rJCQeLg8oSSwLJsEkUJ4OLFKruSbdKmqfJSl5omwcepozp+Ck5Z18oRcwvCr4pNActamTrC+hiBwwqBurFKxXrMImM6alqQso6abnKLipNB4hIQmcnR5CKf8phq/CqpikMaLIogeoHybdpAErVSpaLbkpOx3eLm8iuiskrUccLKF7sBGlbSlLKf6mQSqHLM6kFKsPHEMsLigxKpcsP6eDIEcrhKknLEEpnafDjeusSSVELgymciwoFQmsrKUeKTkt+qWnpEalmSVNrK0nZyj6qaYnA6opq28iRqJRKMiryafEmXmuralmqIKu+K4LKSiobSFHqSiqKSACoI4reqmHsD2vXid2qsuoNyhdrHWsSyxCopiiGCbUphMnYiqFnY4kLiVQH68kpSehJsIkxSGHoTSmeSJKrzYgA6jxKa8qFKwIEXwssKxsqLwvVC1xrQYa2iXjoI4odKs1KqYoEiW2L6EoCqj3LY0qPyxvIBknBSxJpaouDir/rS8mA50+KvcutS7FqsUovigUqCgkR6u3LMyhnKi7K5MqbSCMpHmqDKtboUMq5KpBpIWvWbDMprettCAUKzirLCaeqnaZ2abPpPqRt6lCKWqnrrGEqHOqX6wUqLag+JUVLC4pAyzjHIkn2imIqlypHShZKCqs
    团建每人的预算是多少？: 1ioFJp6oyCecKEUj4qltJzAkziYBJ9Wr86JAqdKoLZq8pWatgCgdKLoksa6bJKys3i+KJouopKRIpCWTaCzgpFcv7KSaK3CkrSuBpZCofS+BpPosbaGDpcslqSEjrBKp4awgLRctvKSzqLwg8KZWpNIoMKkDm20l/aIJoXmsXh/zIf4E7yl0KEuo0qgRpGGpKYyCrFoskCatLXAvqixErBiZtaTXHaGmHqCkImIuAS/9o3qrFCBFJoojYa1mqOAvJSb7pJUrRjBrKS+i3iy2qhKwQiDCHjMssCjYrf2g5CoGqh+nIijUoiipxqL9KqonaiktKnEoVqhuqWGcdqVkopMfTaxbHKoktaaQpRAnTyNWKq8ow6R9KVklhyrYJemQQ6ytL9igzCEAosYrFSidnbgsz6pHpfojMqkmoOsuqSk7qYAmW6S1qASrbhdxqUmpZqTXqqAqqiXHHZ8mkSnTpRGp3ynsrN6TranYK2gqrqvyqkWu8SWkqe2oRKWQq2WabadHLv+gzKyPL4youSRxqt6kNaDwrBIl9ShzKNuhgipwnz4oYiW5oxEu4CxXLEUsLajEoL2oh6vunWul1iUlrQeiAC2Qq40gOy4xIvmmb670KWKjo6w6pKcgBCxHqYIlzZg0rhosRKoKqFcSBKAlJtWmJ6u3pAqwDKxIIfCshqltmEQr5ar7qxoi7aeaIeYaqygWsEkZNy1FIhKqvKi9riKpdia7H76cS6TcqWkj8S3+HA8iSSkiK64p9CiyKhApRaueJ90nZyGrricqaahJJKOdAgfZq1gtqyhYH3osCyp4rmuQ5yY4JLEp6a2DLGYjhaSjLgcYmCapJ9+cRCGVrnskziwWragpJCypqlIpYiTsKcwt1i5pqC8kDSyqrKioM6yNLnOr8KUOKl4tQKe1I6CkF6aKIGktGKvPKS2olqzcrZWqdpUPphqlQKSWKaiptSCRKfCUeidOLN2mcLINpfknzqkEJ7MhmqYoHE0pFygnoLmgfafgqX2pTK4tpUSp
    工作时间为周一至周五，9:00至18:00，午休一小时。每月前三次迟到不作处罚，此后每次迟到罚款50元。: OqKkJk4jayp0LVYq1SQIqkMsRZX/J84jyKy4KuQeBqpuMO2mrSb6pqEsOqa7ot0mKjD0KHEbOCZnnOwkppkJqASelqiCKkYo5iv1JVUkZSk8p+YhJqyRqSEiFqcBJzGopqkbKHwqLiMPKtUro65YrOArwaF4pwMsGK8ZK2qjR6FQg04mlqfSrXOsFCS9rk2s9avAqxKh2Sw9KvQYzCtPqKasq6s3IWcm8aVeqhQs1TChLTGn8isoIrUiS6RxG6CbK6hmJBioWiyEkj8osK+xpeAcsSjIpF2shaXIpj4nCSryJ/qXFqIWLcajfCkvI2kttScTKvapQ6z4qumeYCYnG6aXx6q6JfqfoCrAqQolDiu9KikoIiXPpYUl3SwEqj8sJS+FKKmckJ3SJ6mujaOIHAAs5ZzErNeoLywqrNcmWx9tIiUkJhPaneMouSywLBin36yCp/Yp1qj9qOWo+Sh/Kw6kJC5YqHSmoieSpjatBJ5PJ5Crjx9SpikmWpz2puqsfyEwIBuhzKWpm32ZSS3TLH0q+yqUHJkn4R+RJGurN6l1LwMicpOXpvAu0iImLqosZ6rkJAWqHx4SoMwnpSO2qMwgQikjrh0s8SoaqQ2ijijNpcIr4K/7qZ+sTChCKfqkPig9JNEckhfsGNan4aqNKb4prafHqNGrpq72pgGu+qrpKlef/aPKqhaq5KmvLhgsrCoCrmAomaUXq0KstawTrkWsyRoqKJmr6KD4LHekKCgInZmsmquYJVsg8ahbLs4qQiw4rMiooKXKKKeqZyodKG+oPqwGrCumMilXFPqlFqtMpLWgyyjfHBmv0qn3KZgs3CmfpUAhQx9ApL4u/B4Mrf4ofaxmKCAlCSE4rRUjvawHJRcQGzBlqYcoPaoLKtQm9qdyI8mqBKN8JIsszaZLHT+giCwMnNcwSqVYqcKgraU+rJOsWqMqqqslPCeVpeopZKjVqTqlPylNKAWxF7NzJ4SmtqnQpNYouiWboMUqkSScKo+r16E0JEkhzpocIE6p
    工资于每月10日发放。公司按员工的全额工资缴纳社会保险和住房公积金。年终奖根据绩效确定，为1至4个月的工资。: fqHrLG4eoaWBl1EsxZciGXgo2aupJqEfTajMJA6pGJVrJUmmUyx2odoqH6yIrN+mWTEWqnKt0qIhIRUqtCkzqiKokRfApdWccyG6I2kojyzJrPCh8qt0plygcxwMJMyoNKqNKWEnD6hpLGIwlKZXojQqn6wQrQOoS6zxpe0iDJ6eJS6hCKhLqWepSq2MqUGqzKgpGKsfxy48IZOpESSjqgIfKakNIIcbVJTRpXEpiiyqJ0cloSvaKYolkakpJRSg/KnGppOk5al0J6AoUa++o++nbxKxrQ0osSi5nbSkwiheIa2cESCIKgMjKywpLQclCS64LlSjlKgVrGMxRS0WqqIgYaaFKpWnZ6gzJDYriiV7La0qeaxHJfAmHyydoJkqLiusKoopEyRiLJurgqSDJUQraa1ZrHgkb6lLopMZpynHKpCuORYmqI0ql6YZKQWqXqjhqA0tVyjUqNMl4SAMnu6lOyrvoSKreqgkIPun76FOHKOs5axnq6Yea6luJcKp96m0Jzos0ajbJeIm5itKKZcsr6ktk5coO6qSKhCquimmLmGmkaUGKTUxpC+oLJsrpavWqtSieKnPKhgq1CMmDEmqciiEjasnvywPrJKsaCwJJ94rV6lcoO2ivymtqgAkMKgNq0CiyiRtJK0qRyYBJb0sfarRIGOtHZwBrg2RObD3JyCgGKQFpMOiOqksL8op/R8bsLIl0arjIiCrJSD+rlqkUy2/KEAgjamDLeMmMSfal0KlR6pzLH6pxy34L1gtmaB8rSopKqmIpySothwkLUGr66gqqZerYiRBKJeq0ibEr16ioCbCJeaoUK22KRshJSucH6enSycmLIITb6tLJsIuRxkJIkILBqeXrJuJU6jMJaaQhi7IKPgb+aotpuuqCCNSLoeurBnSJk8gMKoSpoWpqSwCqi0rLKdHJSGoMqkiKE2k/ikWnKAsVSB2qYopHJfhJAkozaIwrLuvu7AVr3cqhaa5IzSszKVMoH6oNyYBJRKqSw2ZomekR67EKWmr
    工资哪天发？: OaSqKWKYPyoVIZsoVivLqHkZUKx6Ldmkya/mIWuoM6sWK4eqvym3pdAhy6mNrQCpejHyIc+i9ieMptEYbqespPkm/SF3IxsZUSvZJRoqYSq/pVGs+6vIpmUZbahALNGlJ6qlKtcupKokIZ8uBqYhqzwrt6dmINcpFLAooI6lDJYRp8ulZ6rkqwqwGKZ/qL6praj8nX0g2SvuKeCXOi2snv2qe6w/KHAlzA4MJ+ErCDDtLZaqnSrlnjOWQqxFnwYip6QKKD6mOi90K8Ijl671rfUfHCpfrgslDCb7rY0h4yZDIs2otKeGKcqesyhumWklYyu6KjOl76q+rKEpOykGqNmkEJ31LCYmeiC+qaomi50JKYooF6lvpNoo9Cx2rUwuKiibKfkjbSncKY2pN6rjKyYrnKYhqlsYECYSpiwstaTwLA+qy62ZpmEqt6DYJC0hByKarBwoJJpNoR8rkpzZLLUlwiuXoW2laSM+KYCnCKaCIVqumqfepcAj6hrZJJeskq/4HrsjIqnGJAcsSi6xLOIrPqZ9LHEiAyCNKRGrlio0LPMpViFSJD4xNS4LKFgqWqg6qd2sa6pNqMkb7CYDqjur4xegrNMszSx2qfQlsympJwsoHqGOHbCslpllGF4oxqhIrckjJxxnGXimJqiFLVEpoarJIuyoB6kKJ0mrKB83G40qJ6iXqNqmE67sLnMnK6W6sBij3CgprMWtP6hKp/+npSeYGemse53lLSUaWio+pmWmoaVELpmnqqpCLQYxKR+9qUKUXiinHhsFu5kuLRSlOauJqhIqXStrKGShUx8KruSp/6YRKUGswaU2pXYswiyAnbipDSzSqoKgFqVvqRIp4CHTHqkj6SKyqQUq3KwiKCYkuitGqEsqNKozLOifE6nFKOeqjqRvLIUp2qjgIayrNSHspyUwIaW7LJEh0BOrrBOtuiqcqPclvqL1pI0lf6i1lTSgeSQ+oc2wsLCeIu+YHKzrhEAnbBYxrIURSKZ2IoKsb6bXpbId/ahuIWOq
    年假按工龄计算：满一年5天，满三年10天，满五年15天。请假须提前一天在办公系统中申请，遇紧急情况可以事后补办。: GqZQLMoihKY9JOQqUqZrouImeaCElZ0qtp/3KJwc7KTCI4et9R/IpwosbqZrqjapfy35KPmsDKLao3ssmyQWpasqbKlaLQcpd54EI4QkMSperJylo5C6qKoiKaTopt6sDSBaLOWgDagbK9Eu5qqRqHShDam+qUsl4KxqKHChiJ7OqCYnpiRQrs4ZsKXsr8uqkbCAH4anCiu1KjUjBS3cp26caKgRH6sig6q3rSAknDCVKAMityoJJa8sS6hNIF+qwo+TKMeryib6pZEs0qbTopGqmi5ZpYusWJyQqKocgCogLZWnDiXVLmwdXSxjmM8vXyxmKK4lEKnuqIwpNi4dnr4dMp1yLfQm8akqqVwnnyHDK08hbygAjvEpj6aNoCgsii0pKSIIqiYHmXGwJ6bUKT4v1KmKq9GqqiQoqhWmhCBSoHimJyjzo0EqsSBGKSeq86pyIMctCqlBJXyuGS1hLagqzyyJpKmewSgvq7iqnyjyKzOtoiiAHQ4sv6jFo8+rX6drKqgoxyGeKYolJSm0IRWd6xl8ql6lWCzSJAivIyA4MIqoExlmnXUwWyFALHkoB6pOItSo6iVXJIUq2yrmqMgkQRTzrjEqCTD6o+enSDDjplEqGqhMq8GoHSDQqh8pHCTPqJSblyoJJG0OT6hYnZArvKUfqWetUKq9qJiuma0xlMQkAid2qUusOajBLQAuCighrV4RQ6Y0IW+oLKqFqu+rISwELMWq16yJKnko7qIZog2uVK35pDaepSRbL4QkvaCYrBclAZ1uq+emBSfSnE2wJanMqBSqaiypqhir9as+rkcpuCVcKPWtQ5kxKmiqJyyplwUbTaD/pIIplJcFrCYswieoJ3AkDimLrbwkq60XKpgYgS7dppYoVqX2pl6jwqUJLKCrp6WvItwYHqhwJvejxyx5n6UswawKqUaYuyEZqgCs0aTKqyclLih8rLIonqkZJsUpSyUtmQWvBK97q8yomKSuHZWnuSwxIekpay1KKMygCKaNI0CqcKWaJmGp
    我每年有几天年假？: ziqjoUEsuCVCKPSgoSdxqDWrMqvfo9Yr2KZBL8AmuafIKC2u2ikMJSSp0p4KrqsqKSqkLCOqhCBqrHAnGBU3onGdt6gLJ7UmP6LApXYlhyzhoBwneigeKAAb1CC0piir6ycULBAwF6UxJEQs5qNRp1eqAqCGnRgoeafioVmdGaCqqnIn66D/rRAoJrCcqKkgb624I8ioz6PQKzuloivlpEimRa1VJVSjuar5qgUshTD+KeKh+i1aJBwqe6IKqmehJyhOKX2rMC7MKl8ZbaaIqLWmRiuEqbmkaKBHpYimwi1JK6OfvaoOKFsXWy9jG4UudyUWJsWe3hjjrbukIy1fpmykAyyIKnIrwpbLqIWkLhvuIqel4y3inh2sMylzI3otGSkQrEUuGyXDoUyweqpEKOksMqtYqxCtGCjNq0cgtyQ9pZuo656ZrRck1SxPJaipn6h+p7gjQ6TsLDiovisqLTakLCeNp52rKyxNn7Kq2KXYLXmrI6cFn+MuFKxvpQ+sPquaLiabpCo2qZ0sMy6vIJoppKh4K+6puymBnRarDarlLOemmaa7LKQwvaCGJXIcpSimosmlbCqpnp6mFyzmpvMm/6r8nHUobC5Env2hiy8grN8qaJp5nOysCaB5pc8nsaM8p00kRaZDouolQazNoKYqcyqaKHwe9KnbIsitBKzOJw+rgCavpSevrqw9hj8unqSarQGm6aY8KFMgTqhippygdC9yGUKnp6NKLUcoWagApYGpQ6pFJFirayM7J5wpPi4zsGelOKBcIZumQ6i/p+qtRakFosisHikNpZeq2qynrBCleCvKJBeplyhjq3eooSm9KHIsfS2brMspfKTDrGIs06QRodMpsSkUrpcsf67QKdIoES3FrTcod6UhKF8fghYDIOOsaqI5qU0j+J11K+ymjSTCKZYpWiqtInGYFqOvrASqh6dpphshOxrHqe6lRqiLJ4YobC7mqNCv+KkQpG6oiSe3ppen/ywvIYAjESqiJmQrj6w0p9kqha6pqnCt
    ? |-
      未来科技有限公司员工制度

      一、考勤
    : 0afoJbOjV6lopRiZxaSrqEogWB+tIicpn5zmqlkhQCVPp9KiqizPoPalda0rqpOZ0SnJCjUiGihdppmsyqV+pXgoDSrlm8AtyiiSJQuiCCtTHlSqIKQhJJamoapQIeygDrHcGWyhba68LQUkeSNwKFIrZCn1pp6meChqqOqvNivPoFKVbadBKsqtPKy5pYqusq7DkMIdbC0GKfqRCC7YpkYtVyNNpDAlxq3/LDulmiVbKKkePyCzo+spLaojJJkoCKm7JEyXZDBQpFApMSFjpy+lRiYaqK+nt6bUpqSmKJgcsH6uXCWXnN+slyyJpa8oICFVL30QSau1IvMptqoHJq6oxSlwLvMoiiCiKIAqoikBKY2lDakWKsMq4ys2KUgrmiwNJV4pnSDvI+mdx6hFIl8qIyW2qMqifqAbodks5CiNqLeg/SjYGbyodanngpwi8SawnnUjM5qtIhGrei6notkodSxZKF2sfyeYKu0e5qynJCukCy3IJiWsPiiprBYtbCYUmjsk4qqhL1qr/igKJ7KuECp7sIwppCVeLMKksiZfJQIoTadWI0cqki5gMEyirKlkLtKsDKQHHasxEqXBrxqo9B59qQ+sZCunqOsnfalipY4oSqshqc4sfScpr5ylUZw2rIKrUiq8K4ksUaq/KmIpoi0NpSGvb6jcqGqrgqdOqR0vLimGq/ycTqoDLy0cDCtEr7yrqinzDBCp+qoqrlgnGqY3p+GtdSVTpMUlhi0gpTCsaSCzKW6ly6ZdLnYqd6quIgQsbyiarE6q1SyZpJyr2Rvprx6uBiPsqc6mSZ90p+aeyit5oTWqgid+LPCmkythqY+r0pTepx2bIJa2rvqmQaYTqLcWjSg9qjGog6PGLfagLBQwojcgXp4VKwYlTayXK6St16V6Lv8r6KnbKI2tB6Ogpp0piyToJ3ipfyhbp3KsmKMIlukgQykVp9enB6kjJI4hGi8wKMeophGyI18lkZ5xpmQcoygILFQjDisRJYiofaipJX+qC6frKM8g
    迟到一次罚多少钱？: 8ytELKwTuKg1KeSRZCzqLQEvgScWLdSq36gAJNGuOqlsK1+n16zoqN0oJqQfIvchFy6RnSOpU6TCqW0bMiL0qAKkv6nMqAGqzSSIKKkjLCZnn8Urg6wyKBMkBivwnhKptKfcIjYvTCW3nJguYqAXrOAah6Emq2Ate63FJ7WkUSEwrNWoCKcYqAih2C5cq6qouaJbppSoyi36JLEs5yt0rLqoSKxfqWGsoij/orosFzA6JrSpZS7npjQuCJv5p8kqJ6u5qX4l6y9uKOig6K5KmL8qoCsdoGumAaqvq6OnkigCLV8qhyi4Lgsp0SgFLiokXiiHpVis8as/rKIT5SkGKcmpdauOpMGhxiURJ3sduilxJdsupqiJrAiqICm3qLwq2iZILBcp4qboKGCo0qS2p4cpN6DdqVKpWiPmpxOooSkcFzenUC6LoYkqoCtpLR+oHaQCnpwirSOLrmKlXqsamQ+luSwLqa2gR6YjHU+seypBqOKojaYdqPEn1BtRJAWqYajdKPCe7anXpYal7ijMK3Upn6JKJMke4yTTGMyWR61AJkkoKBt0I3Mw5yNoLZOgZK34HTaquKPoqPmorywPrV8ldSlcrFsglCyUojqdgSmGpemkma25o0mmMixwKqWiCamZnyAYM6xSJlispKlELASn1alaKiGpKK3HoRmmrZ4yIywpJ6fdrR0tiq09JUUqXSwIqJaoFZ6VpOCsKSW4rQ4quSkuokesTiPsL5mqcChiHI+rQp9CLJOnpqP0IQgtYSSYJUGjKKj7qPCXCxzAKQWqh6dGnRGiaqCIKnAkvh8Ap/CoISjYI+2jFai3LFMprZuqIb8rdSTpJIKsQKxxrv0VQ50eJ+IthyTrL2KlraoVo/yo4S7tJRkmAas8qQCo16xLmXSsfSlRqgYtNinKpRiouSbaplEwMq8gJO4m4KalqKwog6bErOsnGCjMLLkq8KiUpvAk4i2gKHWpJLJVpvAXzSa/LVImg62qrLYpEqxBKX6rarByHUggFap1IDeq
