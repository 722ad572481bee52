import io

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image


def saved(image, kind="JPEG", **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def picture(colour="red"):
    return saved(Image.new("RGB", (60, 80), colour))


def send_photo(player, crew, member, content):
    file = SimpleUploadedFile("photo.jpg", content)
    return player.api.post(f"/api/v1/crews/{crew.id}/members/{member}/photo/", {"file": file}, format="multipart")
