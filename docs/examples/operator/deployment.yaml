# What `espalier manifests` leaves to you: the image, and a certificate for espalier.espalier.svc in the Secret espalier-tls.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: espalier
  namespace: espalier
spec:
  replicas: 2
  selector:
    matchLabels: { app: espalier }
  template:
    metadata:
      labels: { app: espalier }
    spec:
      serviceAccountName: controller
      securityContext: { runAsNonRoot: true, runAsUser: 1000 }
      containers:
        - name: operator
          image: registry.example.com/espalier-operator:0.1.0
          args: [--host, 0.0.0.0]
          livenessProbe:
            httpGet: { path: /healthz, port: 8443, scheme: HTTPS }
          readinessProbe:
            httpGet: { path: /readyz, port: 8443, scheme: HTTPS }
          lifecycle:
            # The Service needs a moment to stop sending requests here.
            preStop:
              sleep: { seconds: 5 }
          volumeMounts:
            - { name: tls, mountPath: /tls, readOnly: true }
      volumes:
        - name: tls
          secret: { secretName: espalier-tls }
---
apiVersion: v1
kind: Service
metadata:
  name: espalier
  namespace: espalier
spec:
  selector: { app: espalier }
  ports:
    - { port: 443, targetPort: 8443 }
