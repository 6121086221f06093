import pytest
from hypothesis import settings

settings.register_profile("steady", derandomize=True, deadline=None)
settings.load_profile("steady")


@pytest.fixture(scope="session")
def built_site():
    """The folder of the whole book's site. It is built only if it is out of date."""
    from vehicles_kernel.site import books, build

    return build.build(books.ORIGINAL)
