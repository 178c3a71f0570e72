from solution import is_palindrome

assert is_palindrome("level")
assert not is_palindrome("reflexion")
assert is_palindrome("Was it a car or a cat I saw?")
assert not is_palindrome("Was it a car or a dog I saw?")
assert is_palindrome("")
