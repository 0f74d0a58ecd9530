name: wecom
rules:
  - id: wecom-webhook
    description: Key of a group robot webhook.
    secret: webhook
    pattern: 'qyapi\.weixin\.qq\.com/cgi-bin/webhook/send\?key=([A-Za-z0-9-]{32,})'
    reference: https://developer.work.weixin.qq.com/document/path/91770
    examples: ['posting to https://qyapi.weixin.qq.com/cgi-bin/webhook/send?key=0eb4ad6b-dc42-4f61-a769-a1eefa47676d failed']
    counterexamples: ['POST https://qyapi.weixin.qq.com/cgi-bin/webhook/send']
