import unittest

import torch
from hadamard import Hadamard


@unittest.skipUnless(torch.cuda.is_available(), "there is no card in this computer")
class OnTheCard(unittest.TestCase):
    def setUp(self) -> None:
        torch.manual_seed(0)
        self.a, self.b = (torch.randn(6, 5, dtype=torch.double, device="cuda", requires_grad=True) for _ in range(2))

    def test_product(self) -> None:
        a, b = torch.randn(2, 300, 301, device="cuda")
        self.assertTrue(torch.equal(Hadamard()(a.t(), b.t()), a.t() * b.t()))

    def test_gradients(self) -> None:
        self.assertTrue(torch.autograd.gradcheck(Hadamard(), (self.a, self.b)))

    def test_data_parallel(self) -> None:
        # With one card, it is named twice.
        cards = [0, min(1, torch.cuda.device_count() - 1)]
        product = torch.nn.DataParallel(Hadamard(), device_ids=cards)(self.a, self.b)
        product.sum().backward()
        self.assertTrue(torch.equal(product, self.a * self.b))
        self.assertTrue(torch.equal(self.a.grad, self.b))
        self.assertTrue(torch.equal(self.b.grad, self.a))


if __name__ == "__main__":
    unittest.main()
