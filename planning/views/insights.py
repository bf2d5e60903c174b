from django.shortcuts import render


def insights(request, **kwargs):
    return render(request, "base.html")


def confirmed_cases(request, **kwargs):
    return render(request, "base.html")
