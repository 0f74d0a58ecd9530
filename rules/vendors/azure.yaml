name: azure
rules:
  - id: azure-entra-client-secret
    description: Entra ID application secret, marked 8Q~ after three characters.
    secret: password
    pattern: '[A-Za-z0-9_.~-]{3}8Q~[A-Za-z0-9_.~-]{31,}'
    reference: https://github.com/microsoft/security-utilities/blob/main/GeneratedRegexPatterns/HighConfidenceSecurityModels.json
    examples: ['rejected 3Hf8Q~K8WwAXVy2xSR~05yAleTG.fyywoLKff5ZJ as expired']
    counterexamples: ['backup of plan8Q~1.tfplan']

  - id: azure-entra-older-client-secret
    description: Entra ID application secret of 37 characters, marked 7Q~.
    secret: password
    pattern: '[A-Za-z0-9_.~-]{3}7Q~[A-Za-z0-9_.~-]{31,}'
    reference: https://github.com/microsoft/security-utilities/blob/main/GeneratedRegexPatterns/HighConfidenceSecurityModels.json
    examples: ['rejected BHt7Q~MScV4EqDPC.5w2RJWx9EXfur7cEsqHd as expired']
    counterexamples: ['C:\TMP7Q~1\terraform.exe']

  - id: azure-annotated-key
    description: Key marked JQQJ, as Azure DevOps, Azure OpenAI, AI services and others issue them.
    secret: key
    pattern: '[A-Za-z0-9]{52}JQQJ9[A-Za-z0-9]{27,}={0,2}'
    reference: https://github.com/microsoft/security-utilities/blob/main/GeneratedRegexPatterns/HighConfidenceSecurityModels.json
    examples:
      - 'rejected 1IZBYfigUGkInzboKnWJEQRJUwepkmNkw7UJ0XQzPGOuo8MayhlcJQQJ99BDACAAAAAjT0kLAAASAZDOqVAe as expired'
      - 'rejected wVMHWrXtQRZ6jZ01Ls8GrQ1VFP0E2MmDVv40BjOSNB64CY0ACGWpJQQJ99BEACrWjWgXJ3w3AAABACOGQDGV as expired'
    counterexamples: ['keys carry JQQJ99 at offset 52']

  - id: azure-storage-key
    description: Storage account key, marked +ASt.
    secret: key
    pattern: '[A-Za-z0-9+/]{76}\+ASt[A-Za-z0-9+/]{6}=='
    reference: https://github.com/microsoft/security-utilities/blob/main/GeneratedRegexPatterns/HighConfidenceSecurityModels.json
    examples: ['rejected yTmx9OeqUpKjcOGN0Gr42wAQxBazBGVfsmZIU4wXv4zkOQEDm9FFLIeq6fIVXltY1sm8JJgxbCqG+AStkLqr5Q== as expired']
    counterexamples: ['checksum IZ9NPizEiAA2OdAsXGJk4n9LEzBxaTD9NbJjff3+ZmGpS6fcjf8SFV38qE2gh7bOHlycF4JMMnAl8mGfy8ZUF0==']

  - id: azure-cosmos-db-key
    description: Cosmos DB account key, marked ACDb.
    secret: key
    pattern: '[A-Za-z0-9+/]{76}ACDb[A-Za-z0-9+/]{6}=='
    reference: https://github.com/microsoft/security-utilities/blob/main/GeneratedRegexPatterns/HighConfidenceSecurityModels.json
    examples: ['rejected EJ+oubOYiKSIisRBLpukDLorywIr95ANL/0/l2NOcnFtCbHTs9aFRxjVTw2SyDhE4u/D7wBz7XaRACDbPEuK3g== as expired']
    counterexamples: ['ACDbConnectionPolicy']

  - id: azure-batch-key
    description: Batch account key, marked +ABa.
    secret: key
    pattern: '[A-Za-z0-9+/]{76}\+ABa[A-Za-z0-9+/]{6}=='
    reference: https://github.com/microsoft/security-utilities/blob/main/GeneratedRegexPatterns/HighConfidenceSecurityModels.json
    examples: ['rejected jQHduYNIV7jqFmWr24D2FOYpT1bOCy56eSf68TIUKXghtvMq3ba8nBN4WRqM4z/jtJIf5tTkURbV+ABaxy5KWw== as expired']
    counterexamples: ['total+ABatchSize']

  - id: azure-api-management-key
    description: API Management key, marked APIM.
    secret: key
    pattern: '[A-Za-z0-9+/]{76}APIM[A-Za-z0-9+/]{6}=='
    reference: https://github.com/microsoft/security-utilities/blob/main/GeneratedRegexPatterns/HighConfidenceSecurityModels.json
    examples: ['rejected SR+wJC2CiMbTMMtOR6V26kTHLyEvsp3tMO5ePRZADXw8dg26H3EwhWG/SxeaAzUthcx0sbIi9emIAPIM2h97xA== as expired']
    counterexamples: ['APIManagementServiceClient']

  - id: azure-functions-key
    description: Functions host or function key, marked AzFu.
    secret: key
    pattern: '[A-Za-z0-9_-]{44}AzFu[A-Za-z0-9_-]{6}(?:=|%3[Dd]){0,2}'
    reference: https://github.com/microsoft/security-utilities/blob/main/GeneratedRegexPatterns/HighConfidenceSecurityModels.json
    examples: ['rejected X-0MJ3xypWeGMHVDY8PM-vveoLMklev0usfN1n31G694AzFuNfc5ZQ== as expired']
    counterexamples: ['Get-AzFunctionAppSetting']

  - id: azure-service-bus-key
    description: Service Bus shared access key, marked +ASb.
    secret: key
    pattern: '[A-Za-z0-9+/]{33}\+ASb[A-Za-z0-9+/]{6}='
    reference: https://github.com/microsoft/security-utilities/blob/main/GeneratedRegexPatterns/HighConfidenceSecurityModels.json
    examples: ['rejected 13whYmmJT4Heh1EF896cLm6LTBwJNEPbG+ASbGi7ZAc= as expired']
    counterexamples: ['h1:EmwXN1+Nf/W9lvxI1coSEjJVheiuF2NUrbP5wr4+Lrr=']

  - id: azure-event-hubs-key
    description: Event Hubs shared access key, marked +AEh.
    secret: key
    pattern: '[A-Za-z0-9+/]{33}\+AEh[A-Za-z0-9+/]{6}='
    reference: https://github.com/microsoft/security-utilities/blob/main/GeneratedRegexPatterns/HighConfidenceSecurityModels.json
    examples: ['rejected wjJnS4BJtqGPoWHr45rYVKmN8XGL0f39u+AEhKhUDmb= as expired']
    counterexamples: ['Event Hubs keys carry +AEh']

  - id: azure-relay-key
    description: Relay shared access key, marked +ARm.
    secret: key
    pattern: '[A-Za-z0-9+/]{33}\+ARm[A-Za-z0-9+/]{6}='
    reference: https://github.com/microsoft/security-utilities/blob/main/GeneratedRegexPatterns/HighConfidenceSecurityModels.json
    examples: ['rejected s+kEBa1Pag6npWyu+aU9tjzzqcTVUTH5A+ARmCDUNzN= as expired']
    counterexamples: ['bicep+ARmTemplate=']

  - id: azure-event-grid-key
    description: Event Grid access key, marked AZEG.
    secret: key
    pattern: '[A-Za-z0-9+/]{33}AZEG[A-Za-z0-9+/]{6}='
    reference: https://github.com/microsoft/security-utilities/blob/main/GeneratedRegexPatterns/HighConfidenceSecurityModels.json
    examples: ['rejected fJhlOa8lIzuGpfGswIvomSjsy+ooAkYDgAZEGD4PJtu= as expired']
    counterexamples: ['AZEG_TOPIC_ENDPOINT=']

  - id: azure-iot-key
    description: IoT Hub, device or provisioning key, marked AIoT.
    secret: key
    pattern: '[A-Za-z0-9+/]{33}AIoT[A-Za-z0-9+/]{6}='
    reference: https://github.com/microsoft/security-utilities/blob/main/GeneratedRegexPatterns/HighConfidenceSecurityModels.json
    examples: ['rejected L11UYopGG+KyQu0CVzYMi/FUEoKFxX64DAIoTFzEhCP= as expired']
    counterexamples: ['AIoTDevice=']

  - id: azure-redis-key
    description: Cache for Redis access key, marked AzCa.
    secret: key
    pattern: '[A-Za-z0-9+/]{33}AzCa[A-Za-z0-9+/]{6}='
    reference: https://github.com/microsoft/security-utilities/blob/main/GeneratedRegexPatterns/HighConfidenceSecurityModels.json
    examples: ['rejected 9lXptfZIEWMKHjbCBbO4gSy3sRCf1KpvMAzCaB0cPVJ= as expired']
    counterexamples: ['Get-AzCapacityReservation']

  - id: azure-container-registry-key
    description: Container Registry password, marked +ACR.
    secret: password
    pattern: '[A-Za-z0-9+/]{42}\+ACR[A-Za-z0-9+/]{6,}'
    reference: https://github.com/microsoft/security-utilities/blob/main/GeneratedRegexPatterns/HighConfidenceSecurityModels.json
    examples: ['rejected EP8ks7dif+YqZ5nzlXIKQYIfZgal5r/8E1pLA/am3y+ACRC186ce as expired']
    counterexamples: ['AKS+ACRIntegration']

  - id: azure-search-key
    description: AI Search admin or query key, marked AzSe.
    secret: key
    pattern: '[A-Za-z0-9]{42}AzSe[A-D][A-Za-z0-9]{5}\b'
    reference: https://github.com/microsoft/security-utilities/blob/main/GeneratedRegexPatterns/HighConfidenceSecurityModels.json
    examples: ['rejected e2e9kitJ2IWr7FWJ4BoBWFaw0CCismIU9hnQwU8cdzAzSeB4r6Z9 as expired']
    counterexamples: ['New-AzSearchAdminKey']
