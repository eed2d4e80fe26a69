from random import Random

from tadawak.games.dealing import Dealer, pile


def deck(*words):
    return {"words": pile((word, word) for word in words)}


def test_no_card_comes_twice_until_the_pile_is_used_up():
    dealt, rng = [], Random(1)
    cards = [Dealer(deck(*"abcde"), dealt, rng).deal("words") for _ in range(10)]
    assert sorted(cards[:5]) == sorted(cards[5:]) == list("abcde")


def test_a_reshuffle_in_the_middle_of_a_deal_gives_no_two_players_the_same_card():
    dealt, rng = [], Random(1)
    for _ in range(20):
        dealer = Dealer(deck(*"abcde"), dealt, rng)
        assert len({dealer.deal("words") for _ in range(4)}) == 4


def test_editing_a_deck_does_not_bring_back_what_was_seen():
    dealt = []
    seen = Dealer(deck("a", "b"), dealt, Random(1)).deal("words")
    assert Dealer(deck("new", seen), dealt, Random(1)).deal("words") == "new"
