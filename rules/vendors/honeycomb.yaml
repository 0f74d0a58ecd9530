name: honeycomb
rules:
  - id: honeycomb-ingest-key
    description: Ingest key. Its first 32 characters alone are a public id.
    secret: key
    pattern: 'hc[a-z]ik_[a-z0-9]{58,}'
    reference: https://docs.honeycomb.io/api/authentication
    examples: ['rejected hcaik_0wnl0q6nuptnv2upsw98jlj831jv7uk2tdaytmqlo4asyabqgki3j10xcg as expired']
    counterexamples: ['key id hcaik_jhjnyr4d14kb3br5uwf6fkhk3e']

  - id: honeycomb-management-key
    description: Management key, as id and secret joined by a colon.
    secret: key
    pattern: 'hc[a-z]mk_[a-z0-9]{26}:[a-z0-9]{32,}'
    reference: https://docs.honeycomb.io/api/authentication
    examples: ['rejected hcamk_2zqp8lzcc3puxd2ebnnn2pvel9:89av62vywkjngvi8ygbsfd9twhoaomw2 as expired']
    counterexamples: ['key id hcamk_53kj7yrt2ev0j7hzn60mnlcqww']
