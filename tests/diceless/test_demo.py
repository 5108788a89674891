from bot.demo import diceless
from bot.demo.stage import CAST, open_stage
from tests.support.table import labels_of, text_of


async def test_the_demo_offers_a_task_a_secret_and_a_conflict():
    async with open_stage() as stage:
        for player, (name, _, skills) in CAST.items():
            await stage.do(player, "character create", name=name, skills=skills)
        await diceless.opening(stage)
        posts = [post for post in stage.channel.history() if not post.flags.ephemeral]
        cards = {label: text_of(post) for post in posts for label in labels_of(post)}
    assert "Helping\nIsolde" in cards["Try"]
    assert "There is more for a character with Metatech 5" in cards["Read"]
    assert [p.author.name for p in posts if "The envoy from Tao bows" in p.content] == ["Narrator"]
    assert "Waiting for Tobin" in cards["Post"]
