def loaded(*faces):
    """A die that shows these faces in turn, and fails the test if it is rolled once more."""
    return iter(faces).__next__
