name: telegram
rules:
  - id: telegram-bot-token
    description: Bot token, bare or after the word bot in an API URL.
    secret: token
    pattern: '(?:bot)?([0-9]{6,12}:AA[A-Za-z0-9_-]{32,})'
    reference: https://core.telegram.org/bots/api
    examples:
      - 'rejected 4017590177:AA7pkKh4_wKYVrAr-uRZjGv-lD_OBs81unV as expired'
      - 'posting to https://api.telegram.org/bot7365002223:AA2W8iDtyBI0-857hIFRpS0arDHFy0jzJrb/getMe failed'
    counterexamples: ['arn:aws:sqs:eu-west-1:123456789012:AAA-queue']
