from django.shortcuts import render


def postmortem(request, **kwargs):
    return render(request, "base.html")
