name: feishu
rules:
  - id: feishu-webhook
    description: Id of a Feishu or Lark bot webhook.
    secret: webhook
    pattern: 'open\.(?:feishu\.cn|larksuite\.com)/open-apis/bot/(?:v2/)?hook/([A-Za-z0-9-]{32,})'
    reference: https://open.feishu.cn/document/client-docs/bot-v3/add-custom-bot
    examples:
      - 'posting to https://open.feishu.cn/open-apis/bot/v2/hook/77c92e6c-d059-47f3-872c-d6a2d791a1c7 failed'
      - 'posting to https://open.larksuite.com/open-apis/bot/v2/hook/1b2cf8d9-cc9b-4108-be42-44298b51445c failed'
    counterexamples: ['https://open.feishu.cn/open-apis/bot/v3/info']
