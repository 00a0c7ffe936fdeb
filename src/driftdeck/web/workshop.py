"""The Workshop page: the balance lab in a browser, on a local server."""

from fastapi import APIRouter

router = APIRouter()
