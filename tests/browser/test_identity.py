"""Giving a crew a face, on a phone."""

from tests.campaigns.identity.pictures import picture


def test_a_player_picks_a_look_and_photographs_a_model(league, phones):
    ann = phones(league.ann)
    ann.goto(f"/crews/{league.dogs.id}/")
    ann.choose("Look and backstory")
    ann.tick("Teal")
    ann.tick("Paw")
    ann.get_by_label("Backstory").fill("All *strays*.")
    ann.check("crew-look")
    ann.tap("Save")
    ann.sees("Rust Dogs gets a new colour, a new emblem and a new backstory")
    ann.tap("Roster")
    ann.unfold("Tom")
    ann.tap("Photo and notes")
    ann.get_by_label("Notes").fill("One ear")
    ann.check("model-photo")
    ann.get_by_label("Take a photo").set_input_files({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": picture()})
    ann.sees("Tom of Rust Dogs gets new notes and a new photo")
    ann.locator(".portrait").evaluate("(photo) => photo.decode()")
    ann.check("crew-with-photo")
    ann.go_back()
    ann.reload()
    ann.check("model-with-photo")
