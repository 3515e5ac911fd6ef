import re
from pathlib import Path

import pdfplumber
from playwright.sync_api import expect

INPUTS = Path(__file__).parents[1] / "inputs"


def test_from_an_upload_to_a_downloaded_pdf(lab):
    notebook = lab.open("worksheets.ipynb")
    page = notebook.page
    preview = page.locator("img.wg-page")
    expect(preview).to_have_attribute("alt", re.compile("with 10 words"))

    def upload(name):
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Upload a list").click()
        chooser.value.set_files(INPUTS / name)

    upload("refuse_windows_1252.txt")
    expect(page.locator(".wg-form-result .wg-problem")).to_contain_text("Save it again as UTF-8")
    expect(page.get_by_role("button", name="Make the PDF")).to_be_disabled()
    upload("excel.csv")
    expect(preview).to_have_attribute("alt", re.compile("with 4 words"))

    page.get_by_label("Paper").select_option("A5")
    page.get_by_label("Copies").fill("3")
    page.get_by_label("Title").fill("Week 4")
    page.get_by_role("button", name="Make the PDF").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download week-4.pdf").click()

    assert download.value.suggested_filename == "week-4.pdf"
    with pdfplumber.open(download.value.path()) as pdf:
        texts = [sheet.extract_text() for sheet in pdf.pages]
        assert round(pdf.pages[0].width * 25.4 / 72) == 148
    assert len(texts) == 6 and "Answers to puzzle 3" in texts[-1]
    assert all(word in texts[0] for word in ["Week 4", "cat", "ice cream", "café", "T-Rex"])
    assert not notebook.errors
