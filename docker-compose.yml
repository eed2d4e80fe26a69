services:
  tadawak:
    build: .
    ports:
      - "8000:8000"
    environment:
      # Needed only if the TV cannot be opened at the address that the phones use.
      TADAWAK_PUBLIC_URL: ${TADAWAK_PUBLIC_URL:-}
    volumes:
      - data:/data
    restart: unless-stopped

volumes:
  data:
