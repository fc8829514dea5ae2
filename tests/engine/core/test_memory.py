from battledeck.core.memory import remembered


def test_a_result_is_worked_out_once_for_each_key_until_there_are_too_many():
    asked = []

    @remembered(id, 2)
    def total(numbers):
        asked.append(numbers)
        return sum(numbers)

    first, second, third = [1, 2], [3], [4]
    assert [total(numbers) for numbers in (first, second, first, third, first)] == [3, 3, 3, 4, 3]
    assert asked == [first, second, third, first]


def test_a_new_value_is_never_taken_for_one_that_was_dropped():
    total = remembered(id, 1000)(sum)
    assert [total([number]) for number in range(100)] == list(range(100))
