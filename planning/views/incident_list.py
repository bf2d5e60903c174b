from django.shortcuts import render


def incident_list(request, **kwargs):
    return render(request, "base.html")
