from campaigns.identity.erasing import delete_unused_photos
from campaigns.models import Record
from rosters.models import Photo
from tests.campaigns.identity.pictures import picture, send_photo
from tests.club import RAIDERS, Crew, ok


def test_a_replaced_photo_stays_while_an_undo_can_bring_it_back(league):
    tom = league.dogs["Tom"].id
    ok(send_photo(league.ann, league.dogs, tom, picture("red")))
    red = Photo.objects.get()
    ok(send_photo(league.ann, league.dogs, tom, picture("blue")))
    delete_unused_photos()
    assert Photo.objects.count() == 2
    ok(league.ann.post(f"entries/{Record.objects.latest('pk').pk}/undo/", {"reason": "Blurred"}))
    delete_unused_photos()
    assert list(Photo.objects.all()) == [red]


def test_a_drafts_replaced_photo_goes(league):
    draft = Crew(league.ann, ok(league.ann.post("crews/", RAIDERS)).id)
    for colour in ("red", "blue"):
        ok(send_photo(league.ann, draft, draft["Tom"].id, picture(colour)))
    delete_unused_photos()
    assert Photo.objects.get().pk in draft["Tom"].photo_url
