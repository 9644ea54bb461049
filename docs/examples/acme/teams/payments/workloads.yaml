apiVersion: apps/v1
kind: Deployment
metadata:
  name: api
  namespace: checkout
spec:
  replicas: 2
  selector:
    matchLabels: { app: api }
  template:
    metadata:
      labels: { app: api }
    spec:
      priorityClassName: critical
      containers:
        - { name: api, image: registry.example.com/checkout/api:1.4.2 }
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: ledger
  namespace: reporting
spec:
  schedule: "0 3 * * *"
  jobTemplate:
    spec:
      template:
        spec:
          priorityClassName: batch
          restartPolicy: Never
          containers:
            - { name: ledger, image: registry.example.com/reporting/ledger:2.0.1 }
