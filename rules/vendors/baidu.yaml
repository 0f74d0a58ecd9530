name: baidu
rules:
  - id: baidu-api-key
    description: Baidu AI Cloud API key.
    secret: key
    pattern: 'bce-v3/ALTAK-[A-Za-z0-9]{16,}/[A-Za-z0-9]{32,}'
    reference: https://cloud.baidu.com/doc/index.html
    examples: ['rejected bce-v3/ALTAK-ehFpnedegTQ3uOSrB05M4/be3a3c634de93b05c9e5e6788a1c7ad2ccae164f as expired']
    counterexamples: ['bce-v3/ALTAK-id/secret']
