from ninja.security import django_auth

API_AUTH = [django_auth]


def actor_of(request):
    return request.user.get_username()
