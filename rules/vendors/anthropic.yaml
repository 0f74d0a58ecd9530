name: anthropic
rules:
  - id: anthropic-key
    description: API key, admin key or OAuth token.
    secret: key
    pattern: 'sk-ant-[a-z]+[0-9]{2}-[A-Za-z0-9_-]{32,}'
    reference: https://docs.anthropic.com/en/api/getting-started
    examples:
      - 'rejected sk-ant-api03-GaDzzoXrf7bmNwqp2zt1q_Y8yTxtWxOB9HZSssSlucjX5rK1i7_iJqPk8LQe5XOxx1FCXed2CHQiJgtuiFfuUroq6K-XuAA as expired'
      - 'rejected sk-ant-admin01-zXvXhmGO0j43MmnZnvCfJi0Z-iMA_EE1BYHdD1CcJ1BuiyNZ-a4kj37xjrDa_JPCG2b14Zp4pDvtlJTihVOAv0kuWCwbVAA as expired'
      - 'rejected sk-ant-oat01-7hy9k1yC7bp7a5TlTse9f-JAK3zYpFp4DIwI_v11cUqBKD6tiUmnBvDKxivh-A4igE55TFajYRW1a_tHFQpM6-XHJi61xAA as expired'
    counterexamples: ['sk-ant-api03-your-key']
