name: prefect
rules:
  - id: prefect-api-key
    description: API key of a user or service account.
    secret: key
    pattern: 'pn[ub]_[A-Za-z0-9]{36,}'
    reference: https://docs.prefect.io/
    examples:
      - 'rejected pnu_r4OZMJiTQ8reX2cVGyeOx0WG6Cgja9WzLy0v as expired'
      - 'rejected pnb_WzzS4TsVudxFBpE524mqj6SupnjgrIdLkjOR as expired'
    counterexamples: ['pnu_work_pool_name']
