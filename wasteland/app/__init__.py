"""The installable app: its manifest and icons, the service worker, and the pages that a phone keeps."""
