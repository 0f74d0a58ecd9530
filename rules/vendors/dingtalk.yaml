name: dingtalk
rules:
  - id: dingtalk-webhook
    description: Token of a robot webhook.
    secret: webhook
    pattern: 'oapi\.dingtalk\.com/robot/send\?access_token=([A-Za-z0-9]{32,})'
    reference: https://open.dingtalk.com/document/
    examples: ['posting to https://oapi.dingtalk.com/robot/send?access_token=7aec709e6f1d83940d4e2300b1c492bf8a4c3e2be150cfe599ca6c99922db9f9 failed']
    counterexamples: ['POST https://oapi.dingtalk.com/robot/send']
