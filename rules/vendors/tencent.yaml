name: tencent
rules:
  - id: tencent-secret-id
    description: SecretId of a long-term or temporary key.
    secret: access-key-id
    pattern: '(?:AKID|IKID)(?:[A-Za-z0-9_-]{60,}|[A-Za-z0-9]{32,})'
    reference: https://cloud.tencent.com/document/api/598/82370
    examples:
      - 'rejected AKIDkOEgyDIHdvn05oFzIcL7hbYrhmiAjHBE as expired'
      - 'rejected IKIDZBfeRYvhgbTzCGs2YDaz7iTw0lklTfBS as expired'
      - 'rejected AKIDCRb2tMffX1YDzNgBpM9AYtOgq04yt-qIRUA1_PBH71bU9jJkU7BcN1VPf_5DX-B5 as expired'
    counterexamples: ['AKIDEXAMPLE/20150830/us-east-1']
