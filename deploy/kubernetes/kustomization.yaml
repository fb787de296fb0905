# A live site on a PostgreSQL server and an S3 bucket that you provide. See docs/deploying.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: terrace

resources:
  - namespace.yaml
  - api.yaml
  - pages.yaml
  - ingress.yaml

patches:
  - path: instance.yaml
    target:
      kind: Deployment

images:
  - name: terrace
    newName: your-organisation/terrace
    newTag: 0.1.0

configMapGenerator:
  - name: terrace
    literals:
      - TERRACE_PUBLIC_URL=https://homes.example
      - MAIL_FROM=no-reply@homes.example
      - S3_BUCKET=terrace
      - S3_REGION=us-east-1
      - TERRACE_PROXY_HOPS=1
      - TERRACE_DRAIN_SECONDS=10
      - METRICS_HOST=0.0.0.0
      - METRICS_PORT=9464
