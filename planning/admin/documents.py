"""The form for a row that holds one Markdown document, typed in or imported from a file."""

from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile

from incidents.text import decode_text
from planning.admin.prompts_form import TextArea
from planning.core.front_matter import DocumentError, refuse_binary

MAX_UPLOAD_BYTES = 1_000_000


class DocumentForm(forms.ModelForm[Any]):
    markdown = TextArea(required=False)
    file = forms.FileField(label="Or import a file", required=False, help_text="It takes the place of the text above.")

    markdown_help: str

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["markdown"].help_text = self.markdown_help

    def check_document(self, markdown: str, file_name: str) -> None:
        """Raise DocumentError if the text cannot be used."""
        raise NotImplementedError

    def clean(self) -> dict[str, Any]:
        # This is what has a model form check that a name is unique.
        super().clean()
        upload = self.cleaned_data.get("file")
        try:
            if upload:
                self._import(upload)
            if not self.cleaned_data["markdown"]:
                raise DocumentError("Write the text, or import a file.")
            self.check_document(self.cleaned_data["markdown"], upload.name if upload else "")
        except DocumentError as error:
            self.add_error("markdown", f"{upload.name}: {error}" if upload else str(error))
        return self.cleaned_data

    def _import(self, upload: UploadedFile[bytes]) -> None:
        if (upload.size or 0) > MAX_UPLOAD_BYTES:
            raise DocumentError(f"The file is larger than {MAX_UPLOAD_BYTES:,} bytes.")
        text = decode_text(upload.read()).strip()
        refuse_binary(text)
        self.cleaned_data["markdown"] = text
        # A browser forgets the file, so a refused one comes back as text to mend.
        self.data = {name: self.data[name] for name in self.data} | {"markdown": text}
