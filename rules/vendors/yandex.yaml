name: yandex
rules:
  - id: yandex-iam-token
    description: IAM token.
    secret: token
    pattern: 't1\.[A-Za-z0-9_-]{20,}={0,2}\.[A-Za-z0-9_-]{86,}={0,2}'
    reference: https://github.com/yandex-cloud/docs/blob/master/en/iam/concepts/authorization/iam-token.md
    examples: ['rejected t1.9euelZNFymZBdhm-tfw9oe10jX8XSCuOwztzSaOsmPZIdUUb1AKlvaQRxySlYFQu9xvFVvVcM_GXCgzi4dUiVb.8POGbCuyFZaJc2rCjKnxOEjdGaO4_-2XwBpD9CCZkcXw84G2soMCPGW3Ous4AjtCd8mtuoEHTKwjGY_4795pYs as expired']
    counterexamples: ['instance type t1.micro']

  - id: yandex-static-key-id
    description: Id of a static access key. Only YC is promised, but issued ids go on with AJE.
    secret: access-key-id
    pattern: 'YCAJE[A-Za-z0-9_-]{20,}'
    reference: https://github.com/yandex-cloud/docs/blob/master/en/iam/concepts/authorization/access-key.md
    examples: ['rejected YCAJEGfl-Mjd8sNfTWbrVLL6u as expired']
    counterexamples: ['YC_STORAGE_ACCESS_KEY']

  - id: yandex-static-key
    description: Secret half of a static access key. Only YC is promised, but issued keys go on with M to P.
    secret: key
    confidence: guess
    pattern: 'YC[MNOP][A-Za-z0-9_-]{37,}'
    reference: https://github.com/yandex-cloud/docs/blob/master/en/iam/concepts/authorization/access-key.md
    examples:
      - 'rejected YCMw7AqF15i_l5-jpDSoik6ghEroY_TRqJpbk751 as expired'
      - 'rejected YCPCnlJYRPpP6jNlBgEBbPe49OL07_OODh5ZfX3c as expired'
    counterexamples: ['YCMonitoringDashboard']

  - id: yandex-api-key
    description: API key of a service account.
    secret: key
    pattern: 'AQVN[A-Za-z0-9_-]{35,}'
    reference: https://github.com/yandex-cloud/docs/blob/master/en/iam/concepts/authorization/api-key.md
    examples: ['rejected AQVN0hyb3jIlpCjv9MtOGXtkOKNd3kep0EzfTQ9x as expired']
    counterexamples: ['AQVN...']

  - id: yandex-oauth-token
    description: OAuth token of a Yandex account.
    secret: token
    pattern: 'y[0-3]_[A_][A-Za-z0-9_-]{50,}'
    reference: https://github.com/yandex-cloud/docs/blob/master/en/iam/concepts/authorization/oauth-token.md
    examples:
      - 'rejected y0_AgAAAATC6LlpBpSCe_Q_TpBMVYu0sUuM034zluSh3DGI__vZp1c91iK as expired'
      - 'rejected y0__xRB-saqvcDCAzhYqZuatH2ha09GT4O6J62954jR95LoR1svwqZO5rnKEK as expired'
    counterexamples: ['y0_axis_label']
